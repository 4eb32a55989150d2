import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { isOutage, type RunStop } from '../../../domain/planning/runs.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf } from '../../api/client.ts';
import { AllowanceNote } from '../../shared/plan/allowance-note.tsx';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { MAX_WITHOUT_PREVIEW } from '../../shared/writing/preview-limit.ts';
import { showRun, writtenIn } from '../../shared/writing/run-cache.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { ProgressCard } from './progress-card.tsx';
import { useResume } from './use-run.ts';

const STOP_TITLES: Partial<Record<RunStop['kind'], string>> = {
  model_down: 'The AI model is not answering.',
  budget: 'The AI model cannot be used just now.',
  unusable: 'The AI model gave no usable posts.',
  error: 'The writing stopped.',
};

export function Writing({ run }: { run: RunView }) {
  const cancel = useMutation({
    mutationFn: () => api('POST /api/runs/:id/cancel', { params: { id: run.id } }),
    onSuccess: showRun,
    onError: (error) => toast('bad', 'The writing was not stopped.', causeOf(error)),
  });
  const done = writtenIn(run.ideas) + run.ideas.failed;
  return (
    <ProgressCard label="Writing" done={done} total={done + run.ideas.waiting} onStop={cancel.mutate}>
      You can close this page. The writing goes on.
    </ProgressCard>
  );
}

/** Says why posts are still unwritten, and offers the ways to get them. */
export function WriteRest({ run }: { run: RunView }) {
  const { stop, ideas, shortfalls } = run;
  const [allowRepeats, setAllowRepeats] = useState(false);
  const resume = useResume(run.id);
  const missing = ideas.planned + ideas.failed;
  const trouble = stop && STOP_TITLES[stop.kind];
  const offersTemplates = isOutage(stop) || stop?.kind === 'unusable';
  // Someone whose preview failed has not yet asked for the whole plan.
  const preview = writtenIn(ideas) === 0 && run.campaignId === null && missing > MAX_WITHOUT_PREVIEW;
  const isResuming = (useTemplates: boolean) =>
    resume.isPending && resume.variables.useTemplates === useTemplates;

  return (
    <div className="card space-y-3 p-4 sm:p-5">
      <p className="font-bold">{titleOf(missing, stop !== null || shortfalls.length > 0)}</p>
      {trouble && (
        <Alert tone="bad" title={trouble}>
          {stop.reason} {isOutage(stop) && 'Templates can write the rest, and use none of your allowance.'}
        </Alert>
      )}
      {[...groupBy(shortfalls, ({ reason }) => reason)].map(([reason, own]) => (
        <Alert key={reason} tone="warn" title={`Not written: ${own.map(describeShortfall).join(', ')}`}>
          {reason}
        </Alert>
      ))}
      {!isOutage(stop) && missing > 0 && <AllowanceNote meter="aiPosts" needs={missing} />}
      <PlanErrorAlert error={resume.error} />
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <CheckField checked={allowRepeats} onChange={({ target }) => setAllowRepeats(target.checked)}>
          If new posts run out, fill the rest with repeats (never on X)
        </CheckField>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
          {offersTemplates && (
            <Button
              busy={isResuming(true)}
              onClick={() => resume.mutate({ allowRepeats, preview, useTemplates: true })}
            >
              Use templates
            </Button>
          )}
          <Button
            variant={ideas.unsaved === 0 ? 'primary' : undefined}
            busy={isResuming(false)}
            onClick={() => resume.mutate({ allowRepeats, preview, useTemplates: false })}
          >
            {trouble ? 'Try again' : 'Write the rest'}
          </Button>
        </div>
      </div>
    </div>
  );
}

function titleOf(missing: number, hasStopped: boolean): string {
  if (missing === 0) return 'Some posts are not worded for every platform yet.';
  if (hasStopped) return `${countOf(missing, 'post')} still to write.`;
  return `Like these? There ${missing === 1 ? 'is' : 'are'} ${countOf(missing, 'more post')} to write.`;
}

const describeShortfall = ({ network, count }: RunView['shortfalls'][number]) =>
  `${countOf(count, 'post')} for ${NETWORK_NAMES[network].short}`;
