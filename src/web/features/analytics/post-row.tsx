import type { PostWithSales } from '../../../contract/analytics.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MEASURE_NAMES } from '../../../domain/results/figures.ts';
import { salesText } from '../../../domain/results/sales-figures.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { PostAgain } from '../../shared/post-again/post-again.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Figure } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';

export const POST_FIGURES = ['views', 'likes', 'comments', 'shares', 'interactions', 'engagement'] as const;

/** A row of the table, which is a card on a phone. */
export function PostRow({ post }: { post: PostWithSales }) {
  const timeZone = useTimeZone();
  return (
    <tr className="grid-cols-3 gap-x-2 gap-y-1.5 border-t border-line max-xl:grid max-xl:py-3 sm:grid-cols-6">
      <th scope="row" className="col-span-full text-left font-normal xl:py-2.5">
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
            <p className="text-xs font-semibold empty:hidden">{buyersOf(post)}</p>
          </div>
        </div>
      </th>
      {POST_FIGURES.map((name) => (
        <td key={name} className="font-bold tabular-nums xl:text-right">
          <span className="block text-xs font-normal text-muted xl:hidden">{MEASURE_NAMES[name]}</span>
          <Figure value={post[name]} unit={name === 'engagement' ? '%' : ''} />
        </td>
      ))}
      <td className="font-bold tabular-nums xl:text-right">
        <span className="block text-xs font-normal text-muted xl:hidden">Recorded sales</span>
        {post.sales > 0 ? (
          formatShillings(post.amount)
        ) : (
          <span className="text-xs font-medium text-muted">none</span>
        )}
      </td>
      <td className="col-span-2 text-right sm:col-span-5">
        <PostAgain postId={post.postId} name={post.title} isTerse />
      </td>
    </tr>
  );
}

/** "12 taps · 3 questions · 14 min to answer · 2 sales", without what it has not had. */
function buyersOf({ taps, questions, answerSeconds, sales }: PostWithSales): string {
  return [
    taps && countOf(taps, 'tap'),
    questions && countOf(questions, 'question'),
    answerSeconds !== null && `${salesText('answerSeconds', answerSeconds)} to answer`,
    sales && countOf(sales, 'sale'),
  ]
    .filter(Boolean)
    .join(' · ');
}
