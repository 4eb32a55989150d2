import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Output } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useMay } from './use-workspaces.ts';

type Taken = Output<'GET /api/dashboard/first-steps'>;

const STEPS = ['Register', 'Connect', 'Write', 'Schedule'] as const;
type Step = (typeof STEPS)[number];

/** The steps taken, during a workspace's first run. It lasts until the page is left, so the last step is seen done. */
export function useFirstRun(): Taken | undefined {
  const mayLead = useMay('editor');
  const taken = useApi('GET /api/dashboard/first-steps', undefined, { enabled: mayLead });
  const [isOn, setOn] = useState(false);
  // An answer from an earlier page may be out of date.
  if (!isOn && mayLead && !taken.isFetching && taken.data?.scheduled === false) setOn(true);
  return isOn ? taken.data : undefined;
}

export function Steps({ taken, at }: { taken: Taken; at: Step }) {
  const done = {
    Register: true,
    Connect: taken.connected,
    Write: taken.scheduled || at === 'Schedule',
    Schedule: taken.scheduled,
  };
  return (
    <ol
      aria-label="Steps to your first post"
      className="mb-2 grid max-w-lg grid-cols-4 gap-1.5 text-xs font-bold"
    >
      {STEPS.map((step) => {
        const isCurrent = step === at && !done[step];
        const rest = isCurrent ? 'border-accent text-accent' : 'border-line text-muted';
        return (
          <li
            key={step}
            aria-current={isCurrent ? 'step' : undefined}
            className={`flex items-center gap-0.5 border-t-4 pt-1 ${done[step] ? 'border-good text-good' : rest}`}
          >
            {done[step] && <Check size={13} aria-label="Done:" className="shrink-0" />}
            {step}
          </li>
        );
      })}
    </ol>
  );
}
