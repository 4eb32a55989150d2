import type { Received } from '../../../../contract/index.ts';
import { USUAL_BEST_HOUR } from '../../../../domain/planning/plan-times.ts';
import { MIN_POSTS } from '../../../../domain/results/standouts.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { composerLinks } from './actions.ts';
import { gapAdvice, occasionAdvice } from './ahead.ts';
import { bestHoursIn, readHistory } from './history.ts';
import { salesAdvice } from './what-sold.ts';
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

  const [gap, occasion, winner, sold] = await Promise.all([
    gapAdvice(db, workspace, diary),
    occasionAdvice(db, workspace, diary),
    isEnough ? winnerAdvice(db, history, diary) : [],
    salesAdvice(services, workspace, diary),
  ]);
  const content = isEnough ? contentAdvice(history, diary) : [STARTING_ADVICE];
  const others = [timeAdvice(hours, posts, diary), ...gap, ...occasion, ...content, ...winner];
  // What sold comes first, and takes the place of what was only liked.
  const all = [...sold.advice, ...others.filter(({ kind }) => !sold.advice.some((one) => one.kind === kind))];
  return {
    posts,
    postsNeeded: MIN_POSTS,
    bestHours: hours.map(({ key }) => key),
    recommendations: all.toSorted((a, b) => Number(a.general) - Number(b.general)),
    sandbox: sold.sandbox || history.some(({ sandbox }) => sandbox),
  };
}
