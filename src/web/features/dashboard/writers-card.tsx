import { Sparkles } from 'lucide-react';
import { Answer, Card, Figure, Footnote, Nothing, type Query } from '../../ui/card.tsx';

const ROWS = [
  ['posts', 'Posts', ''],
  ['averageInteractions', 'Interactions per post', ''],
  ['engagement', 'Engagement', '%'],
] as const;

const VERDICTS = {
  generated: 'Generated posts are clearly ahead.',
  handWritten: 'Hand-written posts are clearly ahead.',
};

export function WritersCard({ query }: { query: Query<'GET /api/dashboard/ai-performance'> }) {
  return (
    <Card title="Generated vs. Hand-written" sandbox={query.data?.sandbox}>
      <Answer query={query}>
        {({ generated, handWritten, ahead }) =>
          generated.posts + handWritten.posts === 0 ? (
            <Nothing
              Icon={Sparkles}
              title="Nothing to compare yet."
              advice="Once posts are live, see which kind your audience prefers."
            />
          ) : (
            <>
              <table className="w-full text-right text-sm">
                <thead className="text-xs text-muted">
                  <tr className="*:pb-2 *:font-semibold">
                    <th className="text-left">Last 30 days</th>
                    <th>Generated</th>
                    <th className="pl-3 whitespace-nowrap">Hand-written</th>
                  </tr>
                </thead>
                <tbody>
                  {ROWS.map(([key, label, unit]) => (
                    <tr key={key} className="border-t border-line font-extrabold *:py-2">
                      <th scope="row" className="text-left font-normal">
                        {label}
                      </th>
                      <td>
                        <Figure value={generated[key]} unit={unit} />
                      </td>
                      <td>
                        <Figure value={handWritten[key]} unit={unit} />
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Footnote>
                {ahead ? VERDICTS[ahead] : 'Neither is clearly ahead so far.'} Interactions are likes,
                comments and shares, per account posted to.
              </Footnote>
            </>
          )
        }
      </Answer>
    </Card>
  );
}
