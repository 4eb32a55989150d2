import type { ReactNode } from 'react';
import type { Review, ReviewTile } from '../../../../contract/review-page.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { addDays, rangeName, weekdayOf } from '../../../../domain/time/dates.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { formatTime, zoneLabel } from '../../../ui/format-time.ts';
import { Tile } from './tile.tsx';
import { asSeen, VerdictButton } from './verdict-button.tsx';

/** A page of the link's posts as pictures, week by week. It has no field, so its sticky button can cover none. */
export function Overview({ review, children }: { review: Review; children: ReactNode }) {
  const { path, workspace, total, waiting, tiles, expiresAt, timeZone } = review;
  return (
    <main className="mx-auto max-w-5xl space-y-6 px-4 pt-5">
      <header className="max-w-xl space-y-2">
        <p className="text-sm font-bold wrap-anywhere text-accent">{workspace}</p>
        <h1 className="text-2xl font-extrabold tracking-tight">{headline(review)}</h1>
        <p className="text-sm text-muted">
          {total === 0
            ? 'These posts have been withdrawn.'
            : `${tally(review)}Tap a post to read it whole. Each goes out at its time once it is approved, and you can change your mind until then.`}
        </p>
        {children}
        {waiting[0] && (
          <a href={`${path}?post=${waiting[0].id}`} className={buttonClass({})}>
            Review one by one
          </a>
        )}
      </header>
      <Pages review={review} />
      {[...groupBy(tiles, (tile) => weekOf(tile, timeZone))].map(([week, ofWeek]) => (
        <section key={week} aria-label={week}>
          <h2 className="mb-2 font-bold">{week}</h2>
          <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4 lg:grid-cols-5">
            {ofWeek.map((tile) => (
              <Tile key={tile.id} review={review} tile={tile} />
            ))}
          </ul>
        </section>
      ))}
      <footer className="space-y-4 pb-6 text-center text-sm text-muted">
        <Pages review={review} />
        <p>
          Times are in {zoneLabel(timeZone)}. This link works until {formatTime(expiresAt, timeZone)}. Anyone
          who has it can approve these posts.
        </p>
      </footer>
      {waiting.length > 0 && (
        <form
          method="post"
          className="bottom-0 z-10 -mx-4 border-t border-line bg-page px-4 py-3 text-center tall:sticky"
        >
          <input type="hidden" name="seen" value={waiting.map(asSeen).join()} />
          <VerdictButton
            review={review}
            verdict="approve-rest"
            className={buttonClass({ variant: 'primary', size: 'large', className: 'w-full max-w-md' })}
          >
            {approveRest(review)}
          </VerdictButton>
        </form>
      )}
    </main>
  );
}

function headline({ counts: { pending }, total }: Review): string {
  if (pending === 0) return 'Nothing is waiting for you';
  return pending === total
    ? `${countOf(total, 'post')} to review`
    : `${pending} of ${countOf(total, 'post')} left to review`;
}

function tally({ counts: { approved, changes } }: Review): string {
  const parts = [approved > 0 && `${approved} approved`, changes > 0 && `${changes} to change`].filter(
    Boolean,
  );
  return parts.length > 0 ? `${parts.join(', ')}. ` : '';
}

function weekOf({ timing, scheduledTime }: ReviewTile, timeZone: string): string {
  if (timing === 'unset') return 'No time yet';
  const date = dateIn(new Date(scheduledTime), timeZone);
  const monday = addDays(date, -weekdayOf(date));
  return rangeName({ from: monday, to: addDays(monday, 6) });
}

function approveRest({ waiting, total, pages }: Review): string {
  if (waiting.length === 1) return 'Approve the post that waits';
  const which = waiting.length === total ? 'all' : 'the other';
  return `Approve ${which} ${waiting.length.toLocaleString('en')}${pages > 1 ? ', on every page' : ''}`;
}

function Pages({ review: { path, page, pages } }: { review: Review }) {
  if (pages === 1) return null;
  const step = (to: number, label: string) => (
    <a
      href={`${path}?page=${to}`}
      className={buttonClass({ className: to < 1 || to > pages ? 'invisible' : '' })}
    >
      {label}
    </a>
  );
  return (
    <p className="flex items-center justify-between gap-2 text-sm font-semibold">
      {step(page - 1, 'Earlier')}
      Page {page} of {pages}
      {step(page + 1, 'Later')}
    </p>
  );
}
