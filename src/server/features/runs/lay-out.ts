import { randomUUID } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { GenerationRequest } from '../../../contract/generation.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { PLAN_DAYS, type Plan } from '../../../domain/planning/brief.ts';
import type { Occasion } from '../../../domain/planning/occasions.ts';
import { planTimes, USUAL_BEST_HOUR, timesOn } from '../../../domain/planning/plan-times.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { inZone } from '../../../domain/time/in-zone.ts';
import { dateIn, startOfDay } from '../../../domain/time/wall-clock.ts';
import type { Phase } from '../../../domain/writing/idea.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { readPostTime, usualTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { freeTimes, type FreeTimes } from './free-times.ts';
import { generatedPosts, ideas, type Run } from './tables.ts';

// Kept small, because one statement blocks every other query of the embedded database.
const STEPS_AT_ONCE = 50;

interface Target {
  network: Network;
  /** Empty: the network's first connected account, at the time of saving. */
  channelIds: string[];
  /** Overrides the step's time. */
  time?: Date;
}

/** One posting time of a plan, which becomes one idea. */
export interface Step {
  time: Date;
  targets: Target[];
  phase?: Phase;
  occasion?: Occasion | undefined;
}

type Timing = Pick<GenerationRequest, 'platforms' | 'postsPerDay' | 'spacing' | 'startTime'> & {
  plan?: Plan;
  startDate?: string | undefined;
};

export async function targetsOf(
  db: Db,
  workspaceId: string,
  networks: readonly Network[],
  channelIds: string[],
) {
  const chosen = await db
    .select()
    .from(channels)
    .where(and(eq(channels.workspaceId, workspaceId), inArray(channels.id, channelIds)));
  const usable = chosen.filter(({ status }) => status !== 'disconnected');
  return networks.map((network) => ({
    network,
    channelIds: idsOf(usable.filter((account) => account.network === network)),
  }));
}

/** The times of `count` ideas, after the earlier ones if a plan is being continued. */
export async function timesFor(
  services: Services,
  workspace: Workspace,
  timing: Timing,
  count: number,
  earlier?: { first: Date; count: number },
): Promise<Date[]> {
  const [{ timeZone }, now] = [workspace, services.clock()];
  const { plan = 'custom', platforms, startTime, startDate } = timing;
  const today = dateIn(now, timeZone);
  if (startDate && startDate < today)
    throw badInput('past_time', 'The start date has passed. Pick today or a later one.');
  if (startDate) readPostTime(`${startDate}T23:59`, timeZone, now);
  const picked = earlier?.first ?? (startTime ? readPostTime(startTime, timeZone, now) : undefined);
  const free = await freeTimes(services, workspace, platforms);
  const firstDay = startDate ?? today;
  if (count === 1 && !picked && firstDay === today) return [free.take(usualTime(now, platforms))];
  if (plan !== 'custom')
    return picked
      ? repeatedDaily(picked, PLAN_DAYS[plan], timeZone, free)
      : onDays(firstDay, PLAN_DAYS[plan], timeZone, free);

  const from =
    picked ?? new Date(Math.max(free.earliest.getTime(), startOfDay(firstDay, timeZone).getTime()));
  const skipped = earlier?.count ?? 0;
  const times = planTimes(
    { ...timing, from, startsExactly: picked !== undefined, timeZone, bestHours: free.bestHours },
    skipped + count,
  );
  return times.slice(skipped).map((time) => (time === picked ? time : free.take(time)));
}

function repeatedDaily(first: Date, days: number[], timeZone: string, free: FreeTimes): Date[] {
  const start = inZone(first, timeZone);
  return days.map((day) =>
    day === 0 ? first : free.take(new Date(start.add({ days: day }).epochMilliseconds)),
  );
}

/** A plan starts a day later if its first day has no hour left. */
function onDays(firstDay: string, days: number[], timeZone: string, free: FreeTimes): Date[] {
  const first = free.takeOn(firstDay, 0);
  const start = first ? firstDay : addDays(firstDay, 1);
  return days.map((offset, turn) => {
    const day = addDays(start, offset);
    const [evening = 0] = timesOn(day, [USUAL_BEST_HOUR * 60], timeZone);
    return (turn === 0 ? first : undefined) ?? free.takeOn(day, turn) ?? free.take(new Date(evening));
  });
}

/** Stores each step as a planned idea, and gives their ids. */
export async function storeSteps(db: Db, run: Run, steps: Step[], firstPosition = 0): Promise<string[]> {
  const owner = { workspaceId: run.workspaceId, runId: run.id };
  const all = steps.map((step, index) => ({ ...step, id: randomUUID(), position: firstPosition + index }));
  for (let from = 0; from < all.length; from += STEPS_AT_ONCE) {
    const some = all.slice(from, from + STEPS_AT_ONCE);
    await db
      .insert(ideas)
      .values(some.map(({ id, position, phase, occasion }) => ({ ...owner, id, position, phase, occasion })));
    await db.insert(generatedPosts).values(
      some.flatMap((step) =>
        step.targets.map(({ network, channelIds, time = step.time }) => ({
          ...owner,
          ideaId: step.id,
          network,
          channelIds,
          state: 'planned' as const,
          suggestedAt: time,
          scheduledAt: time,
        })),
      ),
    );
  }
  return idsOf(all);
}
