import { useState } from 'react';
import type { Team } from '../../../contract/workspaces.ts';
import { ROLE_WORDS, TEAMMATE_ROLES, type TeammateRole } from '../../../domain/roles.ts';
import { api } from '../../api/client.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Initial } from './initial.tsx';
import { useTeamChange } from './use-team-change.ts';

type Member = Team['members'][number];

export const ROLE_OPTIONS = TEAMMATE_ROLES.map((role) => [role, ROLE_WORDS[role].name] as const);

export function People({ team, isOwner, timeZone }: { team: Team; isOwner: boolean; timeZone: string }) {
  const [managedId, setManagedId] = useState<string>();
  const managed = team.members.find(({ id }) => id === managedId);
  const change = useTeamChange();
  return (
    <>
      <ul className="divide-y divide-line border-t border-line text-sm *:flex *:items-center *:gap-3 *:py-3 *:last:pb-0">
        {team.members.map(({ id, name, email, role, held }) => (
          <li key={id}>
            <Initial name={name} />
            <div className="min-w-0 flex-1">
              <p className="truncate font-bold">{name}</p>
              <p className="truncate text-muted">
                {[ROLE_WORDS[role].name, email].filter(Boolean).join(' · ')}
              </p>
              {held && <Badge tone="warn">Read-only: over the plan</Badge>}
            </div>
            {isOwner && role !== 'owner' && (
              <Button aria-label={`Manage ${name}`} onClick={() => setManagedId(id)}>
                Manage
              </Button>
            )}
          </li>
        ))}
        {team.invites.map(({ id, email, role, expiresAt }) => (
          <li key={id}>
            <div className="min-w-0 flex-1">
              <p className="truncate font-bold">{email ?? 'Invitation by link'}</p>
              <p className="text-muted">
                Invited as {ROLE_WORDS[role].a}, until {formatTime(expiresAt, timeZone)}
              </p>
            </div>
            <Button
              disabled={change.isPending}
              onClick={() => change.mutate(() => api('DELETE /api/team/invites/:id', { params: { id } }))}
            >
              Withdraw
            </Button>
          </li>
        ))}
      </ul>
      {managed && managed.role !== 'owner' && (
        <ManageTeammate member={managed} role={managed.role} onClose={() => setManagedId(undefined)} />
      )}
    </>
  );
}

function ManageTeammate({
  member,
  role: saved,
  onClose,
}: {
  member: Member;
  role: TeammateRole;
  onClose: () => void;
}) {
  const params = { id: member.id };
  const [role, setRole] = useState(saved);
  const { mutate, isPending } = useTeamChange(onClose);
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Choice
        label="Role"
        value={role}
        options={ROLE_OPTIONS}
        onChoose={setRole}
        hint={ROLE_WORDS[role].does}
      />
      <div className="mt-4 grid gap-2">
        {member.held && (
          <Button
            disabled={isPending}
            onClick={() => mutate(() => api('POST /api/team/members/:id/keep', { params }))}
          >
            Keep active, in place of another
          </Button>
        )}
        <Button
          variant="danger"
          disabled={isPending}
          onClick={() => mutate(() => api('DELETE /api/team/members/:id', { params }))}
        >
          Remove from this workspace
        </Button>
      </div>
      <DialogActions onClose={onClose}>
        <Button
          variant="primary"
          busy={isPending}
          onClick={() => mutate(() => api('PUT /api/team/members/:id', { params, body: { role } }))}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
