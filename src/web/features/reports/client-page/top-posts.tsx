import type { LinkedReport } from '../../../../contract/report-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { MEASURE_NAMES } from '../../../../domain/results/figures.ts';
import { shortDate } from '../../../../domain/time/dates.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import { Figure } from '../../../ui/card.tsx';

const FIGURES = ['interactions', 'views', 'engagement'] as const;

export function TopPosts({ report: { topPosts, pictureUrls, timeZone } }: { report: LinkedReport }) {
  return (
    <ol className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {topPosts.map((post) => {
        const picture = pictureUrls.get(post.id);
        const words = picture ? 'mx-2.5 mt-2.5 line-clamp-2 text-sm' : 'min-h-28 flex-1 bg-sunken p-2.5';
        return (
          <li key={post.id} className="card relative flex break-inside-avoid flex-col overflow-hidden">
            {picture && (
              <img src={picture} alt="" loading="lazy" className="aspect-square bg-sunken object-cover" />
            )}
            <h3 className={`font-semibold ${words}`}>
              {post.url ? (
                <a href={post.url} rel="noreferrer" className="after:absolute after:inset-0 hover:underline">
                  {post.title}
                </a>
              ) : (
                post.title
              )}
            </h3>
            <div className="mt-auto p-2.5 text-xs">
              <p className="mb-1.5 text-muted">
                {NETWORK_NAMES[post.network].short} ·{' '}
                {shortDate(dateIn(new Date(post.publishedAt), timeZone))}
              </p>
              <dl className="space-y-0.5">
                {FIGURES.map((measure) => (
                  <div key={measure} className="flex flex-wrap justify-between gap-x-1">
                    <dt className="text-muted">{MEASURE_NAMES[measure]}</dt>
                    <dd className="font-bold tabular-nums">
                      <Figure value={post[measure]} unit={measure === 'engagement' ? '%' : ''} />
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
