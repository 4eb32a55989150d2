import type { EventView } from '../../../contract/approvals.ts';
import type { HistoryKind } from '../../../domain/posts/approval.ts';
import { useApi } from '../../api/queries.ts';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useTimeZone } from '../session/session.ts';

const EVENT_WORDS: Record<HistoryKind, string> = {
  created: 'saved the post',
  edited: 'edited it',
  scheduled: 'gave it a new time',
  cancelled: 'cancelled it',
  asked: 'asked for approval',
  withdrawn: 'withdrew its approval by that change',
  waived: 'removed its need for approval',
  shared: 'put it in a review link for',
  approved: 'approved it',
  changes: 'asked for a change',
  comment: 'left a team note',
  overruled: 'chose to send it though it is out of date',
  undone: 'undid that change',
  'edited-live': 'changed the published post',
  deleted: 'deleted the published post',
};

export const actorName = ({ by, byLink, key }: EventView) =>
  `${by ?? 'A former teammate'}${byLink ? ' (by link)' : ''}${key ? ` (through ${key})` : ''}`;

export function History({ postId }: { postId: string }) {
  const history = useApi('GET /api/posts/:id/history', { params: { id: postId } });
  const timeZone = useTimeZone();
  return (
    <Loaded query={history} what="the history">
      {(events) => (
        <ol aria-label="History" className="space-y-3 border-l-2 border-line pl-3 text-sm">
          {events.map((event, index) => (
            <li key={index}>
              <b>{actorName(event)}</b> {EVENT_WORDS[event.kind]} {event.kind === 'shared' && event.note}
              <time dateTime={event.at} className="block text-xs text-muted">
                {formatTime(event.at, timeZone)}
              </time>
              {event.note && event.kind !== 'shared' && (
                <p
                  dir="auto"
                  className="mt-1 rounded-xl bg-sunken px-3 py-2 wrap-anywhere whitespace-pre-wrap"
                >
                  {event.note}
                </p>
              )}
              {event.note && event.byLink && (
                <p className="mt-1 text-xs text-muted">Written on the client's page, so it is not private.</p>
              )}
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
