import type { Review, ReviewTile } from '../../../../contract/review-page.ts';
import { listNames } from '../../../../domain/networks/network.ts';
import { shortDay } from '../../../../domain/time/dates.ts';
import { toWallClock } from '../../../../domain/time/wall-clock.ts';
import { StateBadge } from './state-badge.tsx';

export function Tile({ review: { path, timeZone }, tile }: { review: Review; tile: ReviewTile }) {
  const { id, number, timing, scheduledTime, edition, start, picture, files, networks } = tile;
  const [date = '', time] = toWallClock(new Date(scheduledTime), timeZone).split('T');
  const extra = files > 1 ? `1 of ${files}` : picture?.type === 'video' && 'Video';
  return (
    <li id={`post-${id}`} className="grid">
      <a
        href={`${path}?post=${id}`}
        className="card flex min-w-0 flex-col overflow-hidden text-xs hover:border-edge"
      >
        {picture ? (
          <span className="relative">
            <img
              loading="lazy"
              decoding="async"
              src={picture.thumbnailUrl}
              alt=""
              className="aspect-square w-full bg-sunken object-contain"
            />
            {extra && (
              <b className="absolute top-2 right-2 rounded-full bg-black/70 px-2 py-0.5 text-white">
                {extra}
              </b>
            )}
          </span>
        ) : (
          <span dir="auto" className="aspect-square bg-sunken p-3 text-sm wrap-anywhere">
            <span className="line-clamp-6">{start}</span>
          </span>
        )}
        <span className="flex flex-1 flex-col items-start gap-1 p-2.5">
          <b className="text-sm">{timing === 'unset' ? `Post ${number}` : `${shortDay(date)}, ${time}`}</b>
          {picture && (
            <span dir="auto" className="line-clamp-2 wrap-anywhere">
              {start}
            </span>
          )}
          <span className="mb-auto text-muted">
            {listNames(networks)}
            {edition > 1 && ` · Version ${edition}`}
          </span>
          <StateBadge post={tile} />
        </span>
      </a>
    </li>
  );
}
