import { Clock } from 'lucide-react';
import type { Overview } from '../../../contract/analytics.ts';
import { heatOf } from '../../../domain/results/figures.ts';
import { hourName } from '../../../domain/results/range.ts';
import { countOf } from '../../../domain/text/words.ts';
import { WEEKDAYS } from '../../../domain/time/dates.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Card, Footnote, Nothing } from '../../ui/card.tsx';
import { zoneLabel } from '../../ui/format-time.ts';

const SHADES = ['bg-accent/10', 'bg-accent/20', 'bg-accent/30', 'bg-accent/45', 'bg-accent text-on-accent'];
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Hours run down the page and hold their figures, so that a phone needs neither hover nor sideways scroll. */
export function HeatMap({ cells }: { cells: Overview['heatMap'] }) {
  const timeZone = useTimeZone();
  const hours = [...new Set(cells.map(({ hour }) => hour))].toSorted((a, b) => a - b);

  function cellAt(weekday: number, hour: number) {
    const cell = cells.find((other) => other.weekday === weekday && other.hour === hour);
    if (!cell)
      return (
        <td key={weekday} className="bg-sunken/60">
          <span className="sr-only">No posts</span>
        </td>
      );
    const posts = countOf(cell.posts, 'post');
    return (
      <td
        key={weekday}
        title={posts}
        className={SHADES[Math.round((SHADES.length - 1) * heatOf(cell.perPost, cells))]}
      >
        {compact.format(Math.round(cell.perPost))}
        <span className="sr-only">, from {posts}</span>
      </td>
    );
  }

  return (
    <Card title="By weekday and hour">
      {cells.length === 0 ? (
        <Nothing
          Icon={Clock}
          title="No figures for these days."
          advice="Each hour in which you post gets a row here."
        />
      ) : (
        <table className="w-full table-fixed border-separate border-spacing-0.5 text-center text-xs">
          <thead className="text-muted">
            <tr className="*:pb-1 *:font-semibold">
              <th className="w-10 text-left">Hour</th>
              {WEEKDAYS.map((day) => (
                <th key={day}>{day.slice(0, 3)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {hours.map((hour) => (
              <tr key={hour} className="font-bold *:h-8 *:rounded-md">
                <th scope="row" className="text-left font-semibold text-muted">
                  {hourName(hour)}
                </th>
                {WEEKDAYS.map((_, weekday) => cellAt(weekday, hour))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Footnote>
        Interactions per post, by when it went out in {zoneLabel(timeZone)}. Hours without posts are left out.
      </Footnote>
    </Card>
  );
}
