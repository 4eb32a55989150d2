import { and, eq, gte, inArray, ne, not } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import { BEST_HOURS, timesOn } from '../../../domain/planning/plan-times.ts';
import { SLOT_SPACING_MINUTES } from '../../../domain/posts/weekly-slots.ts';
import { after, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { bestHoursOf } from '../analytics/advice/history.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { isSaved } from './filters.ts';
import { generatedPosts, runs } from './tables.ts';

/** Time to review a plan before its first post. */
const NOTICE = HOUR;
const SPACING = SLOT_SPACING_MINUTES * MINUTE;
/** The evening, lunch and the commute. */
const USUAL_HOURS = [19, 13, 8];

/** A meal is offered shortly before people choose it. */
const MEALS: [words: RegExp, hours: number[]][] = [
  [/\b(?:breakfast|kiamsha ?kinywa|mandazi|maandazi)\b/i, [7, 8]],
  [/\b(?:lunch|chakula cha mchana)\b/i, [11, 12, 10]],
  [/\b(?:dinner|supper|happy hour|chakula cha jioni)\b/i, [17, 16, 18]],
  [/\b(?:pilau|biryani|ugali|githeri|chapati|stew|choma)\b/i, [11, 17, 12]],
];

export type FreeTimes = Awaited<ReturnType<typeof freeTimes>>;

/** Finds times at which the workspace has no other post for these networks, whether saved or still in review. */
export async function freeTimes(
  services: Services,
  workspace: Workspace,
  networks: Network[],
  exceptRun?: string,
) {
  const earliest = after(services.clock(), NOTICE);
  const bestHours = await bestHoursOf(services, workspace);
  const quarter = (time: number) => Math.floor(time / SPACING);
  const taken = new Set((await takenTimes(services, workspace.id, networks, exceptRun)).map(quarter));
  const isFree = (time: number) =>
    ![time - SPACING + 1, time + SPACING - 1].some((near) => taken.has(quarter(near))) &&
    !taken.has(quarter(time));

  /** That time, or the first free one after it. */
  function take(wanted: Date): Date {
    let time = wanted.getTime();
    while (!isFree(time)) time += SPACING;
    taken.add(quarter(time));
    return new Date(time);
  }

  /** The day's first free hour that suits, if any. `turn` varies the hour from one post to the next. */
  function takeOn(day: string, turn: number, topic?: Topic): Date | undefined {
    const liked = bestHours.length > 0 ? bestHours : USUAL_HOURS;
    const at = turn % liked.length;
    const hours = [...(topic ? hoursFor(topic, day) : []), ...liked.slice(at), ...liked, ...BEST_HOURS];
    const time = timesOn(
      day,
      hours.map((hour) => hour * 60),
      workspace.timeZone,
    ).find((one) => one >= earliest.getTime() && isFree(one));
    return time === undefined ? undefined : take(new Date(time));
  }

  return { earliest, bestHours, take, takeOn };
}

function hoursFor({ name, words, date }: Topic, day: string): number[] {
  const meal = MEALS.find(([pattern]) => pattern.test(`${name} ${words}`))?.[1] ?? [];
  // On the topic's last day, the evening is too late.
  return date === day ? [...meal, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18] : meal;
}

async function takenTimes(
  { db, clock }: Services,
  workspaceId: string,
  networks: Network[],
  exceptRun?: string,
) {
  const saved = await db
    .selectDistinct({ at: deliveries.scheduledAt })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.workspaceId, workspaceId),
        eq(deliveries.state, 'scheduled'),
        gte(deliveries.scheduledAt, clock()),
        inArray(deliveries.network, networks),
      ),
    );
  const inReview = await db
    .selectDistinct({ at: generatedPosts.scheduledAt })
    .from(generatedPosts)
    .innerJoin(runs, eq(runs.id, generatedPosts.runId))
    .where(
      and(
        eq(runs.workspaceId, workspaceId),
        eq(runs.listed, true),
        exceptRun ? ne(runs.id, exceptRun) : undefined,
        inArray(generatedPosts.state, ['planned', 'waiting', 'written']),
        gte(generatedPosts.scheduledAt, clock()),
        inArray(generatedPosts.network, networks),
        not(isSaved),
      ),
    );
  return [...saved, ...inReview].map(({ at }) => at.getTime());
}
