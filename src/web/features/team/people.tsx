import { useState } from 'react';
import type { Team } from '../../../contract/workspaces.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { api } from '../../api/client.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Initial } from './initial.tsx';
import { ManageTeammate } from './manage-teammate.tsx';
import { useTeamChange } from './use-team-change.ts';

export function People({ team, isOwner, timeZone }: { team: Team; isOwner: boolean; timeZone: string }) {
  const [managedId, setManagedId] = useState<string>();
  const managed = team.members.find(({ id }) => id === managedId);
  const change = useTeamChange();
  const { all } = useWorkspaces();
  const namesOf = (ids: string[]) =>
    new Intl.ListFormat('en-GB').format(all.filter(({ id }) => ids.includes(id)).map(({ label }) => label));
  return (
    <>
      <ul className="divide-y divide-line border-t border-line text-sm *:flex *:items-center *:gap-3 *:py-3 *:last:pb-0">
        {team.members.map(({ id, name, email, role, held, offered }) => (
          <li key={id}>
            <Initial name={name} />
            <div className="min-w-0 flex-1">
              <p className="truncate font-bold">{name}</p>
              <p className="truncate text-muted">
                {[ROLE_WORDS[role].name, email].filter(Boolean).join(' · ')}
              </p>
              {held && <Badge tone="warn">Read-only: over the plan</Badge>}
              {offered && <Badge tone="info">Offered this workspace</Badge>}
            </div>
            {isOwner && role !== 'owner' && (
              <Button aria-label={`Manage ${name}`} onClick={() => setManagedId(id)}>
                Manage
              </Button>
            )}
          </li>
        ))}
        {team.invites.map(({ id, email, role, expiresAt, alsoIn }) => (
          <li key={id}>
            <div className="min-w-0 flex-1">
              <p className="truncate font-bold">{email ?? 'Invitation by link'}</p>
              <p className="text-muted">
                Invited as {ROLE_WORDS[role].a}
                {alsoIn.length > 0 && `, also to ${namesOf(alsoIn)}`}, until {formatTime(expiresAt, timeZone)}
              </p>
            </div>
            <ConfirmButton
              disabled={change.isPending}
              question="Withdraw this invitation?"
              says={`The link that invites ${email ?? 'someone'} as ${ROLE_WORDS[role].a} stops working at once${alsoIn.length > 0 ? `, also for ${namesOf(alsoIn)}` : ''}.`}
              verb="Withdraw"
              onConfirm={() => change.mutate(() => api('DELETE /api/team/invites/:id', { params: { id } }))}
            >
              Withdraw
            </ConfirmButton>
          </li>
        ))}
      </ul>
      {managed && managed.role !== 'owner' && (
        <ManageTeammate member={managed} role={managed.role} onClose={() => setManagedId(undefined)} />
      )}
    </>
  );
}
