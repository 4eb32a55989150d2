import type { WorkspaceSummary } from '../../../contract/workspaces.ts';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { useOpenWorkspace } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { TONES } from '../../ui/tones.ts';
import { Initial } from './initial.tsx';
import { useTeamChange } from './use-team-change.ts';

const FIGURES = [
  { key: 'failed', label: 'Failed', tone: 'bad', path: '/post-scheduler?show=attention' },
  { key: 'awaitingApproval', label: 'To approve', tone: 'info', path: '/approvals' },
  { key: 'blocked', label: 'Held', tone: 'warn', path: '/post-scheduler?show=attention' },
  { key: 'coming', label: 'Coming', tone: 'neutral', path: '/post-scheduler' },
] as const;

export function WorkspaceCard({ workspace, isCurrent }: { workspace: WorkspaceSummary; isCurrent: boolean }) {
  const { id, name, role, held, lastComingAt, runningDry, timeZone, changesAsked } = workspace;
  const open = useOpenWorkspace();
  const change = useTeamChange();
  const keep = () => change.mutate(() => api('POST /api/workspaces/:id/keep', { params: { id } }));

  return (
    <article aria-label={workspace.label} className="card flex min-w-0 flex-col gap-4 p-5">
      <div className="flex items-center gap-3">
        <Initial name={name} />
        <div className="min-w-0 flex-1">
          <h2 className="font-bold wrap-anywhere">{workspace.label}</h2>
          <p className="text-sm text-muted">{ROLE_WORDS[role].name}</p>
        </div>
        {isCurrent ? (
          <Badge tone="good">Open now</Badge>
        ) : (
          <Button busy={open.isPending} onClick={() => open.mutate({ id })}>
            Open
          </Button>
        )}
      </div>
      <div className="grid grid-cols-4 gap-1.5">
        {FIGURES.map(({ key, label, tone, path }) => (
          <button
            key={key}
            type="button"
            onClick={() => open.mutate({ id, path })}
            className={`rounded-xl py-2.5 text-[0.6875rem] font-semibold sm:text-xs ${TONES[workspace[key] > 0 ? tone : 'neutral']}`}
          >
            <span className="block text-xl font-extrabold">{workspace[key]}</span> {label}
          </button>
        ))}
      </div>
      {changesAsked > 0 && (
        <Button onClick={() => open.mutate({ id, path: '/approvals?show=changes' })}>
          {countOf(changesAsked, 'post')} sent back for a change
        </Button>
      )}
      <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
        {runningDry && <Badge tone="warn">Running dry</Badge>}
        {lastComingAt ? `Scheduled until ${formatTime(lastComingAt, timeZone)}` : 'Nothing is scheduled.'}
      </p>
      {held && (
        <Alert tone="warn">
          The plan has no room for this workspace, so it is read-only and its posts wait.
        </Alert>
      )}
      {held && role === 'owner' && (
        <Button busy={change.isPending} onClick={keep}>
          Keep this one active
        </Button>
      )}
    </article>
  );
}
