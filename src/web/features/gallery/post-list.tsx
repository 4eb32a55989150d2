import type { MediaUse } from '../../../contract/media.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { STATUS_LOOKS } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { formatTime } from '../../ui/format-time.ts';

/** The first of `total` posts that use a file. */
export function PostList({ posts, total }: { posts: MediaUse[]; total: number }) {
  const timeZone = useTimeZone();
  return (
    <ul className="mt-2 divide-y divide-line rounded-xl border border-line text-sm *:px-3 *:py-2">
      {posts.map(({ id, text, status, networks, scheduledAt }) => (
        <li key={id}>
          <p className="truncate font-semibold">{text || 'A post with no text'}</p>
          <p className="text-xs text-muted">
            {STATUS_LOOKS[status][0]} · {networks.map((network) => NETWORK_NAMES[network].card).join(', ')} ·{' '}
            {formatTime(scheduledAt, timeZone)}
          </p>
        </li>
      ))}
      {total > posts.length && <li className="text-muted">and {total - posts.length} more</li>}
    </ul>
  );
}
