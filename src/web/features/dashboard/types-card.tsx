import { ChartPie } from 'lucide-react';
import { Suspense } from 'react';
import { TypesChart } from '../../shared/charts/lazy-charts.tsx';
import { paint } from '../../shared/charts/palette.ts';
import { Answer, Card, Footnote, Nothing, type Query } from '../../ui/card.tsx';

export function TypesCard({ query }: { query: Query<'GET /api/dashboard/post-types-distribution'> }) {
  return (
    <Card title="Post Types Distribution">
      <Answer query={query}>
        {(types) => {
          const total = types.reduce((sum, { value }) => sum + value, 0);
          if (total === 0)
            return (
              <Nothing
                Icon={ChartPie}
                title="No posts yet."
                advice="See your mix of offers, news and events here."
              />
            );
          return (
            <>
              <div aria-hidden className="relative mx-auto my-auto size-44">
                <Suspense>
                  <TypesChart types={types} />
                </Suspense>
                <p className="absolute inset-0 grid place-content-center text-center text-xs text-muted">
                  <span className="text-3xl font-extrabold tracking-tight text-ink">
                    {total.toLocaleString('en')}
                  </span>
                  {total === 1 ? 'post' : 'posts'}
                </p>
              </div>
              <ul className="mt-3 divide-y divide-line text-sm">
                {types.map(({ name, value }, index) => (
                  <li key={name} className="flex items-center gap-2 py-2.5">
                    <span className={`size-2.5 rounded-full ${paint(index).swatch}`} />
                    <span className="flex-1">{name}</span>
                    <span className="font-bold">{value.toLocaleString('en')}</span>
                    <span className="w-11 text-right text-muted">{Math.round((100 * value) / total)}%</span>
                  </li>
                ))}
              </ul>
              <Footnote>Everything scheduled or posted.</Footnote>
            </>
          );
        }}
      </Answer>
    </Card>
  );
}
