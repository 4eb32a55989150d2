import type { PlanStep } from '../../../domain/planning/campaigns.ts';
import { shortDay } from '../../../domain/time/dates.ts';
import { PHASE_NAMES, PHASES } from '../../../domain/writing/idea.ts';
import { PHASE_LOOKS } from './words.ts';

/** The campaign at a glance: each phase's share of the plan, and the day on which it starts. */
export function Phases({ plan }: { plan: PlanStep[] }) {
  const phases = PHASES.flatMap((phase) => {
    const steps = plan.filter((step) => step.phase === phase && !step.occasion);
    return steps[0] ? [{ phase, from: steps[0].localTime.slice(0, 10), share: steps.length }] : [];
  });
  return (
    <section aria-label="Phases" className="card p-4 sm:p-5">
      <div aria-hidden className="flex h-2.5 gap-1">
        {phases.map(({ phase, share }) => (
          <span
            key={phase}
            style={{ flexGrow: share }}
            className={`rounded-full ${PHASE_LOOKS[phase].fill}`}
          />
        ))}
      </div>
      <ol className="mt-4 grid grid-cols-2 gap-4 sm:grid-cols-4">
        {phases.map(({ phase, from }) => (
          <li key={phase} className="text-sm">
            <p className="flex items-center gap-2 font-bold">
              <span className={`size-2.5 rounded-full ${PHASE_LOOKS[phase].fill}`} />
              {PHASE_NAMES[phase]}
            </p>
            <p>From {shortDay(from)}</p>
            <p className="text-muted max-sm:hidden">{PHASE_LOOKS[phase].does}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
