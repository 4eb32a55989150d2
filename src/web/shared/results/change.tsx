import { TrendingDown, TrendingUp } from 'lucide-react';
import { describeChange, type Change as Described, type Measure } from '../../../domain/results/figures.ts';

const COLOURS = { up: 'text-good', down: 'text-bad', same: 'text-muted', unknown: 'text-muted' };

export function Change({
  measure,
  before,
  now,
}: {
  measure: Measure;
  before: number | null;
  now: number | null;
}) {
  return <ChangeText {...describeChange(measure, before, now)} />;
}

export function ChangeText({ direction, text }: Described) {
  return (
    <span
      className={`inline-flex items-center gap-1 text-xs font-semibold tracking-normal ${COLOURS[direction]}`}
    >
      {direction === 'up' && <TrendingUp size={14} className="shrink-0" />}
      {direction === 'down' && <TrendingDown size={14} className="shrink-0" />}
      {text}
    </span>
  );
}
