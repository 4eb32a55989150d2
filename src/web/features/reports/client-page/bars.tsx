import type { Overview } from '../../../../contract/analytics.ts';
import { figureText } from '../../../../domain/results/figures.ts';
import { daysIn } from '../../../../domain/results/range.ts';
import { shortDate } from '../../../../domain/time/dates.ts';
import { Card, Footnote } from '../../../ui/card.tsx';

/** Plain boxes, since the page has no script. */
export function Bars({ series, range }: Pick<Overview, 'series' | 'range'>) {
  const step = series.length < daysIn(range) ? 'week' : 'day';
  const points = series.map(({ now }) => now);
  const [best] = points.toSorted((a, b) => (b.interactions ?? 0) - (a.interactions ?? 0));
  const most = best?.interactions;
  if (!most) return null;
  return (
    <Card title={`Interactions by ${step} of posting`} className="break-inside-avoid">
      <ol className="flex h-36 items-end gap-px border-b border-edge sm:gap-0.5">
        {points.map(({ from, interactions }) => (
          <li
            key={from}
            className="flex-1 rounded-t-sm bg-accent"
            style={{ height: `${Math.round((100 * (interactions ?? 0)) / most)}%` }}
          >
            <span className="sr-only">
              {shortDate(from)}: {figureText('interactions', interactions)}
            </span>
          </li>
        ))}
      </ol>
      <p aria-hidden className="mt-1 flex justify-between text-xs text-muted">
        <span>{shortDate(range.from)}</span>
        <span>{shortDate(range.to)}</span>
      </p>
      <Footnote>
        The best {step} {step === 'week' ? 'began on' : 'was'} {shortDate(best.from)}, with{' '}
        {figureText('interactions', most)}.
      </Footnote>
    </Card>
  );
}
