import type { PostResult } from '../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MEASURE_NAMES } from '../../../domain/results/figures.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { PostAgain } from '../../shared/post-again/post-again.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Figure } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';

export const POST_FIGURES = ['views', 'likes', 'comments', 'shares', 'interactions', 'engagement'] as const;

/** A row of the table, which is a card on a phone. */
export function PostRow({ post }: { post: PostResult }) {
  const timeZone = useTimeZone();
  return (
    <tr className="grid-cols-3 gap-x-2 gap-y-1.5 border-t border-line max-lg:grid max-lg:py-3 sm:grid-cols-6">
      <th scope="row" className="col-span-full text-left font-normal lg:py-2.5">
        <div className="relative flex min-h-11 items-center gap-3">
          {post.thumbnailUrl ? (
            <span className="relative shrink-0">
              <img
                src={post.thumbnailUrl}
                alt=""
                loading="lazy"
                className="size-12 rounded-xl bg-sunken object-cover"
              />
              <span className="absolute -right-1.5 -bottom-1.5 flex scale-85">
                <NetworkIcon network={post.network} size="small" />
              </span>
            </span>
          ) : (
            <span className="grid size-12 shrink-0 place-items-center rounded-xl bg-sunken">
              <NetworkIcon network={post.network} size="small" />
            </span>
          )}
          <div className="min-w-0">
            <p className="line-clamp-2 font-semibold">
              {post.url ? (
                <a
                  href={post.url}
                  target="_blank"
                  rel="noreferrer"
                  className="after:absolute after:inset-0 hover:underline"
                >
                  {post.title}
                </a>
              ) : (
                post.title
              )}
            </p>
            <p className="text-xs text-muted">
              {NETWORK_NAMES[post.network].short} · {post.account} · {formatTime(post.publishedAt, timeZone)}
            </p>
          </div>
        </div>
      </th>
      {POST_FIGURES.map((name) => (
        <td key={name} className="font-bold tabular-nums lg:text-right">
          <span className="block text-xs font-normal text-muted lg:hidden">{MEASURE_NAMES[name]}</span>
          <Figure value={post[name]} unit={name === 'engagement' ? '%' : ''} />
        </td>
      ))}
      <td className="col-span-full lg:text-right">
        <PostAgain postId={post.postId} name={post.title} isTerse />
      </td>
    </tr>
  );
}
