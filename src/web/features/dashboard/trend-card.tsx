import { ChartLine } from 'lucide-react';
import { Suspense } from 'react';
import type { TrendDay } from '../../../contract/dashboard.ts';
import { sumOfKnown } from '../../../domain/results/figures.ts';
import { TrendChart } from '../../shared/charts/lazy-charts.tsx';
import { SERIES } from '../../shared/charts/palette.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Answer, Card, Figure, Footnote, Nothing, type Query } from '../../ui/card.tsx';
import { zoneLabel } from '../../ui/format-time.ts';

export function TrendCard({ query }: { query: Query<'GET /api/dashboard/engagement-trend'> }) {
  return (
    <Card
      title="Engagement Trend (7 Days)"
      sandbox={query.data?.some((day) => day.sandbox)}
      className="md:col-span-2"
    >
      <Answer query={query}>
        {(days) =>
          days.some((day) => SERIES.some(({ key }) => day[key] !== 0)) ? (
            <Trend days={days} />
          ) : (
            <Nothing
              Icon={ChartLine}
              title="No engagement in the last 7 days."
              advice="Likes, shares and comments show here within minutes of a post going live."
            />
          )
        }
      </Answer>
    </Card>
  );
}

function Trend({ days }: { days: TrendDay[] }) {
  const timeZone = useTimeZone();
  return (
    <>
      <dl className="mb-3 flex flex-wrap gap-x-7 gap-y-2">
        {SERIES.map(({ key, label, swatch }) => (
          <div key={key}>
            <dt className="flex items-center gap-1.5 text-xs font-semibold text-muted">
              <span className={`size-2.5 rounded-full ${swatch}`} />
              {label}
            </dt>
            <dd className="text-2xl font-extrabold tracking-tight">
              <Figure value={sumOfKnown(days.map((day) => day[key]))} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="relative min-h-52 flex-1">
        <div className="absolute inset-0">
          <Suspense>
            <TrendChart days={days} />
          </Suspense>
        </div>
      </div>
      <ul className="sr-only">
        {days.map((day) => (
          <li key={day.date}>
            {day.day}: {SERIES.map(({ key }) => `${key} ${day[key] ?? 'not available'}`).join(', ')}
          </li>
        ))}
      </ul>
      <Footnote>
        What your posts gained, by the day on which it was read, in {zoneLabel(timeZone)}. Today is still
        counting.
      </Footnote>
    </>
  );
}
