import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { api, causeOf } from '../../api/client.ts';
import { refreshRun } from '../../shared/writing/run-cache.ts';
import { toast } from '../../ui/toast.ts';

export interface ScheduleChoices {
  includeFlagged: boolean;
  moveOverdue: boolean;
  moveDue: boolean;
  needsApproval: boolean;
}

export interface ScheduleTotals {
  scheduled: number;
  unapproved: number;
  drafts: number;
  refused: string[];
}

/** Saves a run's posts a batch at a time. Stopping, or leaving the page, lets the batch in flight finish. */
export function useScheduleAll(id: string, flush: () => Promise<void>) {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [outcome, setOutcome] = useState<ScheduleTotals>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const { mutate, isPending } = useMutation({
    async mutationFn(choices: ScheduleChoices) {
      const { signal } = (running.current = new AbortController());
      const totals: ScheduleTotals = { scheduled: 0, unapproved: 0, drafts: 0, refused: [] };
      setOutcome(undefined);
      await flush();
      try {
        for (let hasMore = true; hasMore && !signal.aborted;) {
          const body = { ...choices, skip: totals.refused.length };
          const batch = await api('POST /api/runs/:id/schedule', { params: { id }, body });
          totals.scheduled += batch.scheduled;
          totals.unapproved += batch.unapproved;
          totals.drafts += batch.drafts;
          totals.refused.push(...batch.refused);
          const done = totals.scheduled + totals.drafts + totals.refused.length;
          setProgress({ done, total: done + batch.left });
          hasMore = batch.left > 0;
        }
        return { isWhole: !signal.aborted };
      } finally {
        if (totals.scheduled + totals.drafts + totals.refused.length > 0) setOutcome(totals);
      }
    },
    onError(error, { needsApproval }) {
      const button = needsApproval ? '"Send this plan to the client"' : 'Schedule all';
      toast('bad', `Scheduling stopped. Press ${button} to go on.`, causeOf(error));
    },
    onSettled() {
      setProgress(undefined);
      return refreshRun();
    },
  });
  return {
    start: mutate,
    isPending,
    progress,
    outcome,
    dismiss: () => setOutcome(undefined),
    stop: () => running.current?.abort(),
  };
}
