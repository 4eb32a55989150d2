import type { PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { partsOf } from '../../../domain/posts/parts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { formatTime } from '../../ui/format-time.ts';
import type { Touches } from './bulk-actions.ts';

const SHOWN_AT_FIRST = 6;

interface Props {
  posts: PostView[];
  touches: Touches;
  /** Each keeps its own time, so the times are what the user must check. */
  showsTimes: boolean;
}

/** Each post and account that a bulk action will touch, and how many of the selected posts it leaves. */
export function BulkSummary({ posts, touches, showsTimes }: Props) {
  const touched = posts.filter(({ deliveries }) => deliveries.some(touches));
  const left = posts.filter((post) => !touched.includes(post));
  const drafts = touched.filter(({ status }) => status === 'draft').length;
  const cancelled = left.filter(({ status }) => status === 'cancelled').length;
  const others = left.length - cancelled;
  const more = touched.slice(SHOWN_AT_FIRST);
  return (
    <div className="mb-3 space-y-2 text-sm">
      <div className="rounded-xl bg-sunken px-3">
        <Rows posts={touched.slice(0, SHOWN_AT_FIRST)} {...{ touches, showsTimes }} />
        {more.length > 0 && (
          <details>
            <summary className="cursor-pointer py-3 font-semibold">{more.length} more</summary>
            <Rows posts={more} {...{ touches, showsTimes }} />
          </details>
        )}
      </div>
      <p className="text-muted empty:hidden">
        {drafts > 0 && !showsTimes && `This includes ${countOf(drafts, 'draft')}. `}
        {cancelled > 0 && `${countOf(cancelled, 'cancelled post')} will be left alone. `}
        {others > 0 && `It does not apply to ${countOf(others, 'other selected post')}.`}
      </p>
    </div>
  );
}

function Rows({ posts, touches, showsTimes }: Props) {
  const timeZone = useTimeZone();
  return (
    <ul className="divide-y divide-line">
      {posts.map(({ id, postText, deliveries, status, scheduledTime }) => {
        const time = deliveries.find(touches)?.scheduledTime ?? scheduledTime;
        const part = partsOf(postText, deliveries).find((one) => one.deliveries.some(touches));
        return (
          <li key={id} className="flex items-center gap-1.5 py-2">
            <span dir="auto" className="min-w-0 flex-1 truncate">
              {status === 'draft' && !showsTimes && <b>Draft: </b>}
              {part?.text.trim() || 'No text'}
              {showsTimes && (
                <span className="block text-xs text-muted">
                  {new Date(time) > new Date()
                    ? formatTime(time, timeZone)
                    : 'Needs a new time, so it stays a draft'}
                </span>
              )}
            </span>
            {deliveries.filter(touches).map(({ id: key, network, channelName }) => (
              <span key={key} title={channelName ?? undefined}>
                <NetworkIcon network={network} size="small" />
                <span className="sr-only">{NETWORK_NAMES[network].short}</span>
              </span>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
