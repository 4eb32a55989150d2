import { Layers } from 'lucide-react';
import { useState } from 'react';
import type { Group, Overview } from '../../../contract/analytics.ts';
import { figureText } from '../../../domain/results/figures.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Change } from '../../shared/results/change.tsx';
import { Card, Figure, Footnote, Nothing } from '../../ui/card.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Progress } from '../../ui/states.tsx';

const TRAITS = [
  ['formats', 'Format'],
  ['types', 'Post type'],
  ['campaigns', 'Campaign'],
  ['angles', 'Angle'],
  ['writers', 'Generated or hand-written'],
] as const;

export function BreakdownCard({ overview }: { overview: Overview }) {
  const [trait, setTrait] = useState<(typeof TRAITS)[number][0]>('formats');
  const groups = overview[trait];
  const most = Math.max(1, ...groups.map(({ perPost }) => perPost ?? 0));

  return (
    <Card title="What works">
      <Choice label="Compare by" value={trait} options={TRAITS} onChoose={setTrait} className="mb-4" />
      {groups.length > 0 ? (
        <ul className="space-y-4">
          {groups.map((group) => (
            <Row key={group.key} group={group} most={most} />
          ))}
        </ul>
      ) : (
        <Nothing
          Icon={Layers}
          title="Nothing to compare."
          advice={
            trait === 'angles'
              ? 'Only generated posts have an angle.'
              : 'No post of a campaign went out on these days.'
          }
        />
      )}
      <Footnote>
        Bars show interactions per post. A few posts can lead by luck; recommendations allow for that.
      </Footnote>
    </Card>
  );
}

function Row({ group, most }: { group: Group; most: number }) {
  const { name, totals, previous, perPost } = group;
  return (
    <li className="text-sm">
      <div className="mb-1 flex items-baseline justify-between gap-3">
        <p className="min-w-0 font-bold">{name}</p>
        <p className="shrink-0 font-extrabold">
          <Figure value={perPost} />
          {perPost !== null && <span className="text-xs font-normal text-muted"> per post</span>}
        </p>
      </div>
      <Progress label={`${name}, against the best`} share={(perPost ?? 0) / most} />
      <p className="mt-1.5 text-xs text-muted">
        {countOf(totals.posts, 'post')} · Views {figureText('views', totals.views)} · Engagement{' '}
        {figureText('engagement', totals.engagement)}
      </p>
      <p className="flex flex-wrap gap-x-2 text-xs text-muted">
        Interactions {figureText('interactions', totals.interactions)}
        <Change measure="interactions" before={previous.interactions} now={totals.interactions} />
      </p>
    </li>
  );
}
