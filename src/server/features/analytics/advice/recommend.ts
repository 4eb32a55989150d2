import type { Received } from '../../../../contract/index.ts';
import { USUAL_BEST_HOUR } from '../../../../domain/planning/plan-times.ts';
import { MIN_POSTS } from '../../../../domain/results/standouts.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { composerLinks } from './actions.ts';
import { gapAdvice, occasionAdvice } from './ahead.ts';
import { bestHoursIn, readHistory } from './history.ts';
import { contentAdvice, STARTING_ADVICE, timeAdvice } from './what-works.ts';
import { winnerAdvice } from './winner.ts';

export async function recommend(
  services: Services,
  workspace: Workspace,
): Promise<Received<'GET /api/analytics/recommendations', 'output'>> {
  const { db, clock } = services;
  const history = await readHistory(services, workspace);
  const posts = new Set(history.map(({ postId }) => postId)).size;
  const hours = bestHoursIn(history);
  const diary = composerLinks(clock(), workspace.timeZone, hours[0]?.key ?? USUAL_BEST_HOUR);
  const isEnough = posts >= MIN_POSTS;

  const [gap, occasion, winner] = await Promise.all([
    gapAdvice(db, workspace, diary),
    occasionAdvice(db, workspace, diary),
    isEnough ? winnerAdvice(db, history, diary) : [],
  ]);
  const content = isEnough ? contentAdvice(history, diary) : [STARTING_ADVICE];
  const all = [timeAdvice(hours, posts, diary), ...gap, ...occasion, ...content, ...winner];
  return {
    posts,
    postsNeeded: MIN_POSTS,
    bestHours: hours.map(({ key }) => key),
    recommendations: all.toSorted((a, b) => Number(a.general) - Number(b.general)),
    sandbox: history.some(({ sandbox }) => sandbox),
  };
}
