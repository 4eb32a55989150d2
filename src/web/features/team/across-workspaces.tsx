import { useState } from 'react';
import type { Teammate } from '../../../contract/teammates.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { api } from '../../api/client.ts';
import { sayLinksEnd, THEIR_REPORTS_END } from '../../shared/workspace/loss-warnings.tsx';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Section } from '../../ui/section.tsx';
import { AddTeammate } from './add-teammate.tsx';
import { useTeamChange } from './use-team-change.ts';
import { useOwnedWorkspaces, useTeammates, workspacesWithout } from './use-teammates.ts';

/** For the owner of several workspaces: who works in which. */
export function AcrossWorkspaces() {
  const [teammates, owned] = [useTeammates(), useOwnedWorkspaces()];
  if (owned.length < 2 || teammates.length === 0) return null;
  return (
    <Section title="Across your workspaces" lead="A person takes one seat, however many they work in.">
      <ul className="divide-y divide-line border-t border-line text-sm *:py-3 *:last:pb-0">
        {teammates.map((teammate) => (
          <Row key={teammate.id} teammate={teammate} />
        ))}
      </ul>
    </Section>
  );
}

function Row({ teammate }: { teammate: Teammate }) {
  const { id, name, workspaces, reviewers, endsReports } = teammate;
  const [owned, { current }, change] = [useOwnedWorkspaces(), useWorkspaces(), useTeamChange()];
  const [isAdding, setAdding] = useState(false);
  const missing = workspacesWithout(teammate, owned);
  const places = owned
    .flatMap(({ id: ownedId, label }) => {
      const role = workspaces.find((joined) => joined.id === ownedId)?.role;
      return role ? `${label} (${ROLE_WORDS[role].name.toLowerCase()})` : [];
    })
    .join('; ');

  return (
    <li>
      <p className="truncate font-bold">{name}</p>
      <p className="text-muted wrap-anywhere">{places}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {missing.length > 0 && (
          <Button aria-label={`Add to more: ${name}`} onClick={() => setAdding(true)}>
            Add to more
          </Button>
        )}
        {workspaces.length > 1 && (
          <ConfirmButton
            variant="quiet"
            aria-label={`Remove from all: ${name}`}
            disabled={change.isPending}
            question={`Remove ${name} from all?`}
            says={[
              `They lose ${places}. They are told, and need a new invitation to come back.`,
              'Their posts stay, and those from repeats that they set up wait for approval.',
              ...(reviewers.length > 0 ? [sayLinksEnd(reviewers)] : []),
              ...(endsReports ? [THEIR_REPORTS_END] : []),
            ].join(' ')}
            verb="Remove"
            onConfirm={() => change.mutate(() => api('DELETE /api/teammates/:id', { params: { id } }))}
          >
            Remove from all
          </ConfirmButton>
        )}
      </div>
      {isAdding && (
        <AddTeammate
          teammate={teammate}
          workspaceId={missing.find((one) => one.id === current?.id)?.id}
          onClose={() => setAdding(false)}
        />
      )}
    </li>
  );
}
