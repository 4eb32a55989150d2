import type { PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { NetworkIcon } from '../../ui/network-icon.tsx';
import { useTimeZone } from '../account/session.ts';
import { Thumbnail } from '../gallery/thumbnail.tsx';
import { DeliveryNote } from './delivery-note.tsx';
import { PostActions } from './post-actions.tsx';
import { StatusBadge } from './status.tsx';

const COLUMNS = { Content: '', Platforms: 'w-1/6', 'Scheduled For': 'w-1/6', Status: 'w-[27%]' };
const CELL = 'align-top max-md:block md:px-5 md:py-4';

/** A table on a wide screen, and a card for each row on a phone. */
export function PostTable({ posts }: { posts: PostView[] }) {
  return (
    <div className="md:overflow-hidden md:rounded-2xl md:border md:border-line md:bg-surface md:shadow-card">
      <table className="w-full table-fixed text-left text-sm max-md:block">
        <thead className="bg-sunken/60 text-muted max-md:sr-only">
          <tr>
            {Object.entries(COLUMNS).map(([heading, width]) => (
              <th key={heading} scope="col" className={`px-5 py-3 font-semibold ${width}`}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block max-md:space-y-3">
          {posts.map((post) => (
            <PostRow key={post.id} post={post} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PostRow({ post }: { post: PostView }) {
  const timeZone = useTimeZone();
  const [picture] = post.media;
  return (
    <tr className="border-line max-md:block max-md:space-y-2.5 max-md:rounded-2xl max-md:border max-md:bg-surface max-md:p-4 md:border-t">
      <td className={CELL}>
        <div className="flex items-start gap-3">
          {picture && <Thumbnail item={picture} className="size-16 shrink-0 rounded-xl object-cover" />}
          <p className="line-clamp-3 min-w-0 leading-relaxed">{post.postText}</p>
        </div>
      </td>
      <td className={CELL}>
        <ul className="space-y-2">
          {post.deliveries.map(({ id, network, channelName }) => (
            <li key={id} className="flex gap-2 max-md:items-center">
              <NetworkIcon network={network} size="small" />
              <span className="min-w-0">
                <span className="font-semibold">{NETWORK_NAMES[network].card}</span>{' '}
                <span className="text-muted md:block">{channelName}</span>
              </span>
            </li>
          ))}
        </ul>
      </td>
      <td className={`${CELL} text-muted md:text-ink`}>
        <time dateTime={post.scheduledTime}>{formatTime(post.scheduledTime, timeZone)}</time>
      </td>
      <td className={CELL}>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
          <StatusBadge post={post} />
          {post.deliveries.some(({ sandbox }) => sandbox) && <Badge>Sandbox</Badge>}
          {post.deliveries.map((delivery) => (
            <DeliveryNote key={delivery.id} delivery={delivery} isOneOfSeveral={post.deliveries.length > 1} />
          ))}
          <PostActions post={post} />
        </div>
      </td>
    </tr>
  );
}
