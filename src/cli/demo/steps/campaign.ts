import { addDays } from '../../../domain/time/dates.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { writeRun } from '../../../server/features/runs/write-run.ts';
import type { Step } from '../step.ts';

/** Written and scheduled, so that its posts and their posters can be seen. */
export const runCampaign: Step = async ({ services, call, present }) => {
  const today = dateIn(present, DEFAULT_TIME_ZONE);
  const { id } = await call('POST /api/campaigns', {
    body: {
      name: 'Cake week',
      goal: 'sale',
      instruction: 'Chocolate cake at KES 350, was KES 420',
      firstDay: addDays(today, 1),
      lastDay: addDays(today, 7),
      platforms: ['Instagram'],
      postsPerWeek: 5,
    },
  });
  const { runId } = await call('POST /api/campaigns/:id/write', { params: { id } });
  if (!runId) throw new Error("The demo's campaign was not written.");
  // No worker runs while the demo is being filled.
  const attempt = { signal: new AbortController().signal, isLast: true, isStillOurs: async () => true };
  while ((await writeRun(services, runId, attempt)) === 'more');
  await call('POST /api/runs/:id/schedule', { params: { id: runId }, body: {} });
};

/** Left unwritten, so that a visitor can edit the plan and watch it being written. */
export const planCampaign: Step = async ({ call, present }) => {
  const today = dateIn(present, DEFAULT_TIME_ZONE);
  await call('POST /api/campaigns', {
    body: {
      name: 'Cold brew launch',
      goal: 'launch',
      instruction: 'Cold brew coffee, KES 350 a bottle, free delivery in Nairobi',
      firstDay: addDays(today, 10),
      lastDay: addDays(today, 23),
      platforms: ['Facebook', 'Instagram'],
      postsPerWeek: 5,
      occasions: ['end-month'],
    },
  });
};
