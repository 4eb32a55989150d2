import { CalendarClock, Plus, Sparkles } from 'lucide-react';
import type { CalendarPost } from '../../../contract/calendar.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { longDay } from '../../../domain/time/dates.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { STATUS_LOOKS } from '../../shared/posts/status.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Link } from '../../ui/link.tsx';
import { TONES } from '../../ui/tones.ts';
import { timeOf, type Day, type Gap } from './days.ts';
import { ClientName, PostLink } from './post-link.tsx';
import type { Moving } from './use-moving.ts';

export const DROP_LOOK = 'data-[over=true]:bg-accent-soft data-[over=true]:inset-ring-2 inset-ring-accent';

interface PostProps {
  post: CalendarPost;
  moving: Moving;
}

const wordsOf = ({ text }: CalendarPost) => text.trim() || 'No text';
const networkNames = ({ networks }: CalendarPost) =>
  networks.map((one) => NETWORK_NAMES[one].short).join(', ');

/** A row, which becomes a card where its column is narrow. */
export function PostTile({ post, moving }: PostProps) {
  const [label, tone] = STATUS_LOOKS[post.status];
  return (
    <li
      {...moving.source(post)}
      className="card @container relative col-span-full data-[lifted=true]:opacity-50"
    >
      <PostLink
        {...{ post, moving }}
        className="flex flex-col gap-2 rounded-2xl p-2 hover:bg-sunken/60 @3xs:flex-row @3xs:gap-3 @3xs:p-3 @3xs:pr-11"
      >
        <Thumbnail post={post} className="h-16 w-full rounded-xl @3xs:w-16" />
        <span className="min-w-0 flex-1 space-y-1.5">
          <ClientName post={post} />
          <span className="flex flex-wrap items-center gap-1">
            <time dateTime={post.scheduledTime} className="mr-1 text-sm font-bold tabular-nums">
              {timeOf(post)}
            </time>
            {post.networks.map((network) => (
              <NetworkIcon key={network} network={network} size="small" />
            ))}
            <span className="sr-only">{networkNames(post)}</span>
            <Badge tone={tone}>{label}</Badge>
          </span>
          <span className="line-clamp-2 text-xs @3xs:text-sm">{wordsOf(post)}</span>
        </span>
      </PostLink>
      {moving.canMove(post) && (
        <button
          type="button"
          aria-label={`Move: ${wordsOf(post)}`}
          onClick={() => moving.ask(post)}
          className="flex h-11 w-full items-center justify-center gap-1.5 rounded-b-2xl border-t border-line text-xs font-semibold text-muted hover:bg-sunken hover:text-ink @max-3xs:pointer-fine:h-8 @3xs:absolute @3xs:top-0.5 @3xs:right-0.5 @3xs:w-11 @3xs:rounded-xl @3xs:border-0"
        >
          <CalendarClock size={16} />
          <span className="@3xs:hidden">Move</span>
        </button>
      )}
    </li>
  );
}

/** A post in a cell of the month. */
export function PostChip({ post, moving }: PostProps) {
  const [label, tone] = STATUS_LOOKS[post.status];
  return (
    <li {...moving.source(post)} className="data-[lifted=true]:opacity-50">
      <PostLink
        {...{ post, moving }}
        title={`${networkNames(post)}: ${wordsOf(post)}`}
        className={`flex items-center gap-1.5 rounded-lg p-1 text-xs hover:brightness-95 ${TONES[tone]}`}
      >
        <Thumbnail post={post} className="size-8 rounded-md" />
        <span className="min-w-0 flex-1 *:block *:truncate">
          <ClientName post={post} />
          <span>
            <b className="tabular-nums">{timeOf(post)}</b>{' '}
            {post.status === 'scheduled' ? networkNames(post) : label}
          </span>
          <span className="text-ink">{wordsOf(post)}</span>
        </span>
      </PostLink>
    </li>
  );
}

export function Thumbnail({ post, className }: { post: CalendarPost | undefined; className: string }) {
  return (
    post?.thumbnailUrl && (
      <img
        src={post.thumbnailUrl}
        alt=""
        loading="lazy"
        draggable={false}
        className={`shrink-0 bg-sunken object-cover ${className}`}
      />
    )
  );
}

export function GapTile({ gap, moving }: { gap: Gap; moving: Moving }) {
  const when = `${longDay(gap.wallClock.slice(0, 10))}, ${timeOf(gap)}`;
  const look = 'flex h-11 items-center justify-center rounded-xl hover:bg-sunken hover:text-accent';
  return (
    <li
      {...moving.target(gap.scheduledTime)}
      className={`flex rounded-xl border border-dashed border-edge/60 text-sm font-semibold text-muted ${DROP_LOOK}`}
    >
      <Link
        to={`/compose?at=${gap.scheduledTime}${gap.channelId ? `&account=${gap.channelId}` : ''}`}
        aria-label={`Write for ${when}`}
        className={`${look} flex-1 gap-0.5 tabular-nums`}
      >
        <Plus size={13} className="max-sm:hidden" />
        {timeOf(gap)}
      </Link>
      <Link
        to={`/ai-post-creation?at=${gap.scheduledTime}`}
        aria-label={`Generate for ${when}`}
        title="Generate with AI"
        className={`${look} w-11`}
      >
        <Sparkles size={15} />
      </Link>
    </li>
  );
}

export function Occasions({ day, className = '' }: { day: Day; className?: string }) {
  return day.occasions.map(({ name, isHoliday }) => (
    <span
      key={name}
      className={`text-xs font-semibold ${isHoliday ? 'text-accent' : 'text-muted'} ${className}`}
    >
      {name}
    </span>
  ));
}
