import { ChartLine } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { Overview } from '../../../contract/analytics.ts';
import { MEASURE_NAMES, NOT_AVAILABLE } from '../../../domain/results/figures.ts';
import { daysIn } from '../../../domain/results/range.ts';
import { shortDate } from '../../../domain/time/dates.ts';
import { RangeChart } from '../../shared/charts/lazy-charts.tsx';
import { paint } from '../../shared/charts/palette.ts';
import { Card, Footnote, Nothing } from '../../ui/card.tsx';
import { Segments } from '../../ui/segments.tsx';

const CHOICES = (['interactions', 'views', 'followers'] as const).map(
  (key) => [key, MEASURE_NAMES[key]] as const,
);

export function SeriesCard({ series, range }: Pick<Overview, 'series' | 'range'>) {
  const [measure, setMeasure] = useState<(typeof CHOICES)[number][0]>('interactions');
  const step = series.length < daysIn(range) ? 'week' : 'day';
  const points = series.map(({ now, before }) => ({
    label: shortDate(now.from),
    now: now[measure],
    before: before[measure],
  }));

  return (
    <Card title="Over time">
      <div className="mb-4 [&_legend]:sr-only">
        <Segments legend="Figure" value={measure} choices={CHOICES} onChoose={setMeasure} />
      </div>
      {points.some(({ now, before }) => now !== null || before !== null) ? (
        <>
          <div className="h-56">
            <Suspense>
              <RangeChart points={points} name={MEASURE_NAMES[measure]} isLevel={measure === 'followers'} />
            </Suspense>
          </div>
          <p aria-hidden className="mt-2 flex items-center gap-1.5 text-xs font-semibold text-muted">
            <span className={`size-2.5 rounded-full ${paint(0).swatch}`} />
            This period
            <span className="ml-3 size-2.5 rounded-full bg-edge/50" />
            The one before
          </p>
          <ul className="sr-only">
            {series.map(({ now }) => (
              <li key={now.from}>
                {shortDate(now.from)}: {now[measure] ?? NOT_AVAILABLE}
              </li>
            ))}
          </ul>
          <Footnote>
            {measure === 'followers'
              ? `The last count of each ${step}.`
              : `Each post's total stands on the ${step} that it went out.`}
          </Footnote>
        </>
      ) : (
        <Nothing
          Icon={ChartLine}
          title={`${MEASURE_NAMES[measure]} are not available.`}
          advice="None were read for these days."
        />
      )}
    </Card>
  );
}
