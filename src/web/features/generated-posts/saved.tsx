import type { RunPost } from '../../../contract/runs.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { listNames } from '../../../domain/networks/network.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { missingOn } from './card-content.ts';

const STATES = {
  scheduled: { title: 'Scheduled', tone: 'good' },
  held: { title: 'Held', tone: 'warn' },
  unapproved: { title: 'Waiting for approval', tone: 'info' },
  published: { title: 'Posted', tone: 'good' },
  cancelled: { title: 'Cancelled', tone: 'info' },
  deleted: { title: 'Deleted', tone: 'info' },
} as const;

/** What became of a card's wordings. */
export function Saved({ wordings }: { wordings: RunPost[] }) {
  const timeZone = useTimeZone();
  return [...groupBy(wordings, ({ saved }) => saved)].map(([state, own]) => {
    if (!state || !own[0]) return null;
    if (state === 'draft') return <Drafts key={state} wordings={own} />;
    return (
      <Alert key={state} {...STATES[state]}>
        {listNames(own.map(({ network }) => network))}: {formatTime(own[0].scheduledTime, timeZone)}.{' '}
        <Link to="/post-scheduler" className="font-semibold underline">
          See all posts
        </Link>
      </Alert>
    );
  });
}

function Drafts({ wordings }: { wordings: RunPost[] }) {
  const channels = useApi('GET /api/platforms', undefined, { refetchOnMount: false }).data?.channels ?? [];
  const networks = wordings.map(({ network }) => network);
  const unconnected = networks.filter((network) => !channels.some((channel) => channel.network === network));
  return (
    <>
      <Alert tone="warn" title={`Kept as a draft on ${listNames(networks)}`}>
        {unconnected.length > 0
          ? 'Connect an account, then schedule it from the Scheduler.'
          : wordings.flatMap(missingOn).join(' ')}
      </Alert>
      {unconnected.length > 0 ? (
        <IfMay least="editor">
          <ButtonLink to="/manageplatforms">Connect {listNames(unconnected)}</ButtonLink>
        </IfMay>
      ) : (
        <ButtonLink to="/post-scheduler">Finish it in the Scheduler</ButtonLink>
      )}
    </>
  );
}
