import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { isNetwork, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { partsOf } from '../../../domain/posts/parts.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { PostAgain } from '../../shared/post-again/post-again.tsx';
import { explainAll, StatusBadge } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { toggled } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { DeliveryNote } from './delivery-note.tsx';
import type { OpenPost } from './post-dialogs.tsx';
import { Remedy } from './remedy.tsx';

const COLUMNS = { Content: '', Platforms: 'w-1/6', 'Scheduled For': 'w-1/6', Status: 'w-[32%]' };
const CELL = 'align-top max-md:block md:px-5 md:py-4';

const networksOf = (deliveries: PostView['deliveries']) =>
  [...new Set(deliveries.map(({ network }) => NETWORK_NAMES[network].short))].join(', ');

interface RowProps {
  onOpen: OpenPost;
  /** Absent unless posts are being picked. */
  picked: string[] | undefined;
  onPick: (ids: string[]) => void;
  moreBadges: (post: PostView) => ReactNode;
}

/** A table on a wide screen, and a card for each row on a phone. */
export function PostTable({ posts, ...rest }: RowProps & { posts: PostView[] }) {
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
            <PostRow key={post.id} post={post} {...rest} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PostRow({ post, onOpen, picked, onPick, moreBadges }: RowProps & { post: PostView }) {
  const mayChange = useMayChange(post);
  const timeZone = useTimeZone();
  const { id, deliveries } = post;
  const parts = partsOf(post.postText, deliveries);
  const isSplit = parts.length > 1;
  const words = parts.at(-1)?.text || deliveries[0]?.options.title || 'No text';
  const name = firstCharacters(words, 40);
  const note = explainAll(deliveries, timeZone);
  const corner = 'absolute top-1.5 right-1.5 md:top-2 md:right-2';
  return (
    <tr className="relative border-line max-md:block max-md:space-y-2 max-md:rounded-2xl max-md:border max-md:bg-surface max-md:p-3.5 md:border-t md:has-checked:bg-accent-soft/50 max-md:has-checked:border-accent">
      <td className={`${CELL} max-md:pr-8`}>
        {parts.map((part) => {
          const [picture] = (isSplit && part.lead.media) || post.media;
          return (
            <div key={part.lead.id} className="flex items-start gap-3 not-first:mt-3">
              {picture && <Thumbnail item={picture} className="size-14 shrink-0 rounded-xl object-cover" />}
              <p className="line-clamp-3 min-w-0 md:leading-relaxed">
                {isSplit && <b>{networksOf(part.deliveries)}: </b>}
                {isSplit ? part.text : words}
              </p>
            </div>
          );
        })}
      </td>
      <td className={CELL}>
        <ul className="flex gap-2 max-md:flex-wrap md:flex-col">
          {deliveries.map(({ id: key, network, channelName }, index) => (
            <li key={key} className="flex gap-2 max-md:items-center">
              <NetworkIcon network={network} size="small" />
              {/* On a phone, accounts with one name say it once. */}
              <span
                className={`min-w-0 ${channelName === deliveries[index + 1]?.channelName ? 'max-md:sr-only' : 'max-md:pr-2'}`}
              >
                <span className="font-semibold max-md:sr-only">{NETWORK_NAMES[network].card}</span>{' '}
                <span className="text-muted md:block">{channelName}</span>
              </span>
            </li>
          ))}
        </ul>
      </td>
      <td className={`${CELL} text-muted md:text-ink`}>
        {parts.map(({ lead, deliveries: own, scheduledTime }) => (
          <p key={lead.id} className="not-first:mt-1">
            {isSplit && <b>{networksOf(own)}: </b>}
            <time dateTime={scheduledTime}>{formatTime(scheduledTime, timeZone)}</time>
          </p>
        ))}
      </td>
      <td className={`${CELL} md:pr-14`}>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
          <StatusBadge post={post} />
          {deliveries.some(({ sandbox }) => sandbox) && (
            <Badge>
              {deliveries.some(
                ({ sandbox, channelId, network }) => channelId && !sandbox && isNetwork(network),
              )
                ? 'Partly sandbox'
                : 'Sandbox'}
            </Badge>
          )}
          {moreBadges(post)}
          {deliveries.map((delivery) => (
            <DeliveryNote
              post={post}
              key={delivery.id}
              delivery={delivery}
              isOneOfSeveral={deliveries.length > 1}
              isExplained={note !== ''}
            />
          ))}
          {note && <p className={`w-full ${post.status === 'failed' ? 'text-bad' : 'text-muted'}`}>{note}</p>}
          <div className={`empty:hidden ${deliveries.some(({ mendable }) => mendable) ? '' : 'w-full'}`}>
            <Remedy post={post} onOpen={onOpen} />
            {post.posted && <PostAgain postId={id} name={name} />}
          </div>
        </div>
        {picked ? (
          <label className={`${corner} grid size-11 cursor-pointer place-items-center`}>
            <input
              type="checkbox"
              aria-label={`Select: ${name}`}
              className="size-5"
              checked={picked.includes(id)}
              disabled={!mayChange}
              onChange={() => onPick(toggled(picked, id))}
            />
          </label>
        ) : (
          <Button
            variant="quiet"
            size="compact"
            aria-label={`Details and actions: ${name}`}
            className={corner}
            onClick={() => onOpen(id, 'details')}
          >
            <Ellipsis />
          </Button>
        )}
      </td>
    </tr>
  );
}
