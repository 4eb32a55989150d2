import { composer, postingTime } from '../compose.ts';
import type { Step } from '../step.ts';
import { COMING_POSTS } from '../texts.ts';

const DAYS_AHEAD = 30;

export const planComingMonth: Step = async (context) => {
  const { save } = await composer(context);
  for (const [turn, draft] of COMING_POSTS.entries()) {
    const day = 1 + Math.floor((turn * (DAYS_AHEAD - 1)) / (COMING_POSTS.length - 1));
    await save(draft, context.timeOn(day, postingTime(turn)), turn);
  }
  await context.call('PUT /api/dashboard/goal', { body: { postsPerWeek: 10 } });
};
