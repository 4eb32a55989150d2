import type { MeterReading, Usage } from '../../../contract/usage.ts';
import { METERS, resetDay, type Meter } from '../../../domain/billing/limits.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/section.tsx';
import { Progress } from '../../ui/states.tsx';

const NEARLY_FULL = 0.8;

const LABELS: Record<Meter, string> = {
  aiPosts: 'AI posts',
  images: 'Images',
  autoSchedules: 'Auto-scheduled posts',
  platforms: 'Platforms',
  workspaces: 'Workspaces',
  people: 'People',
};

export function UsageMeters({ usage }: { usage: Usage }) {
  if (METERS.every((meter) => usage[meter].limit === null)) return null;
  return (
    <Section title="Usage" lead="Months and weeks follow Nairobi time.">
      <ul className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
        {METERS.map((meter) => (
          <UsageMeter key={meter} label={LABELS[meter]} {...usage[meter]} />
        ))}
      </ul>
    </Section>
  );
}

function UsageMeter({ label, used, limit, resetsAt }: MeterReading & { label: string }) {
  const warning = limit !== null && warningFor(used, limit, resetsAt !== null);
  return (
    <li className="space-y-1.5 text-sm">
      <p className="flex min-h-6 items-center gap-2">
        <span className="font-bold">{label}</span>
        {warning && <Badge tone="warn">{warning}</Badge>}
        <span className="ml-auto whitespace-nowrap tabular-nums">
          {limit === null ? `${used}, no limit` : `${used} of ${limit}`}
        </span>
      </p>
      <Progress label={`${label} used`} share={limit === null ? 0 : Math.min(1, used / limit)} />
      {limit !== null && resetsAt && <p className="text-xs text-muted">Resets on {resetDay(resetsAt)}</p>}
    </li>
  );
}

/** Warn when an allowance is used up, but not when a count such as workspaces is at its limit. */
function warningFor(used: number, limit: number, resets: boolean): string | undefined {
  if (used > limit) return 'Over the limit';
  if (!resets) return undefined;
  if (used === limit) return 'Used up';
  return used >= limit * NEARLY_FULL ? 'Running low' : undefined;
}
