import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { countOf } from '../../../domain/text.ts';
import { api, causeOf } from '../../api/client.ts';
import { toast } from '../../ui/toast.ts';
import { refreshRun } from './run-cache.ts';

export interface ScheduleChoices {
  includeFlagged: boolean;
  moveOverdue: boolean;
}

interface Tally {
  scheduled: number;
  unapproved: number;
  drafts: number;
  refused: string[];
}

/** Saves a run's posts a batch at a time. Stopping, or leaving the page, lets the batch in flight finish. */
export function useScheduleAll(id: string, flush: () => Promise<void>) {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const { mutate, isPending } = useMutation({
    async mutationFn(choices: ScheduleChoices) {
      const { signal } = (running.current = new AbortController());
      const tally: Tally = { scheduled: 0, unapproved: 0, drafts: 0, refused: [] };
      await flush();
      try {
        for (let hasMore = true; hasMore && !signal.aborted;) {
          const body = { ...choices, skip: tally.refused.length };
          const batch = await api('POST /api/runs/:id/schedule', { params: { id }, body });
          tally.scheduled += batch.scheduled;
          tally.unapproved += batch.unapproved;
          tally.drafts += batch.drafts;
          tally.refused.push(...batch.refused);
          const done = tally.scheduled + tally.drafts + tally.refused.length;
          setProgress({ done, total: done + batch.left });
          hasMore = batch.left > 0;
        }
      } finally {
        report(tally);
      }
    },
    onError: (error) => toast('bad', 'Scheduling stopped. Press Schedule all to go on.', causeOf(error)),
    onSettled() {
      setProgress(undefined);
      return refreshRun();
    },
  });
  return { start: mutate, isPending, progress, stop: () => running.current?.abort() };
}

function report({ scheduled, unapproved, drafts, refused }: Tally): void {
  if (scheduled > 0)
    toast(
      'good',
      `${countOf(scheduled, 'post')} scheduled.`,
      unapproved > 0 && 'Nothing goes out until it is approved. See Approvals.',
    );
  if (drafts > 0)
    toast('info', `${countOf(drafts, 'draft')} kept.`, 'Each says what it needs in the Scheduler.');
  if (refused.length > 0) toast('bad', `${countOf(refused.length, 'post')} could not be saved.`, refused[0]);
}
