import { addDays } from '../../../domain/time/dates.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Step } from '../step.ts';

/** Left unwritten, so that a visitor can edit the plan and watch it being written. */
export const planCampaign: Step = async ({ call, present }) => {
  const today = dateIn(present, DEFAULT_TIME_ZONE);
  await call('POST /api/campaigns', {
    body: {
      name: 'Cold brew launch',
      goal: 'launch',
      instruction: 'Cold brew coffee, KES 350 a bottle, free delivery in Nairobi',
      firstDay: addDays(today, 7),
      lastDay: addDays(today, 20),
      platforms: ['Facebook', 'Instagram'],
      postsPerWeek: 5,
      occasions: ['end-month'],
    },
  });
};
