import { and, between, desc, eq, sql } from 'drizzle-orm';
import { findStandouts, rankOutcomes } from '../../../../domain/results/standouts.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { interactions, localHour, unmixed, weekdayOfHour } from '../figure-sql.ts';
import { postFigures } from '../tables.ts';

const HISTORY_DAYS = 180;
const MOST_POSTS = 1500;
// An audience grows, so a post is ranked only against its account's posts of the same period.
const STRETCH_HOURS = 60 * 24;

export type History = Awaited<ReturnType<typeof readHistory>>;

/** The latest posts whose figures were read after their first day, ranked. */
export async function readHistory({ db, clock }: Services, { id, timeZone }: Workspace, days = HISTORY_DAYS) {
  const [start, now] = [after(clock(), -days * DAY), clock()];
  const { deliveryId, postId, channelId, type, format, angle, generated, sandbox, publishedAt } = postFigures;
  const traits = { deliveryId, postId, channelId, type, format, angle, generated, sandbox };
  const rows = await db
    .select({ ...traits, interactions: sql<number>`${interactions}`, at: localHour(start, now, timeZone) })
    .from(postFigures)
    .where(
      and(
        eq(postFigures.workspaceId, id),
        between(publishedAt, start, now),
        eq(postFigures.derivable, true),
        unmixed(sandbox, id),
        sql`${interactions} is not null and ${postFigures.readAt} >= ${publishedAt} + interval '24 hours'`,
      ),
    )
    .orderBy(desc(publishedAt))
    .limit(MOST_POSTS);

  const newest = rows[0]?.at ?? 0;
  return rankOutcomes(
    rows.map((row) =>
      Object.assign(row, {
        hour: row.at % 24,
        weekday: weekdayOfHour(row.at),
        audience: `${row.channelId} ${Math.floor((newest - row.at) / STRETCH_HOURS)}`,
      }),
    ),
  );
}

export const bestHoursIn = (history: History) => findStandouts(history, ({ hour }) => hour);

/** The local hours in which this workspace's posts have clearly done best, best first. Often none. */
export async function bestHoursOf(services: Services, workspace: Workspace): Promise<number[]> {
  return bestHoursIn(await readHistory(services, workspace)).map(({ key }) => key);
}
