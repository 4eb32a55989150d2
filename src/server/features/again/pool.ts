import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { DAYS_AHEAD } from '../../../domain/posts/repeats.ts';
import { addDays, daysBetween } from '../../../domain/time/dates.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { dateIn, startOfDay } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { interactions } from '../analytics/figure-sql.ts';
import { postFigures } from '../analytics/tables.ts';
import { getPost } from '../posts/post-views.ts';
import { deliveries, type Post } from '../posts/tables.ts';
import { sales } from '../sales/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { daysShown } from './days-shown.ts';
import { emptySlots } from './empty-slots.ts';
import { notingRefusal } from './problems.ts';
import { showUnattended } from './show-repeat.ts';
import { channelIdsOf, loadSource } from './source.ts';
import { repeats, showings, type Repeat } from './tables.ts';

export const isInPool = sql<boolean>`${repeats.rule} ->> 'kind' = 'pool'`;

/** What a repeated post and its showings have sold for. */
const amountSold = sql`(select coalesce(sum(${sales.amount}), 0) from ${sales} where ${sales.postId} = any(
  ${repeats.postId} || array(select ${showings.postId} from ${showings} where ${showings.sourceId} = ${repeats.postId})))`;

/** The pool, with the posts that sold most first, and then those that drew the most likes, comments and shares. */
export async function bestFirst(db: Db, workspaceId: string): Promise<Repeat[]> {
  const rows = await db
    .select({ repeat: repeats })
    .from(repeats)
    .leftJoin(deliveries, eq(deliveries.postId, repeats.postId))
    .leftJoin(postFigures, and(eq(postFigures.deliveryId, deliveries.id), eq(postFigures.derivable, true)))
    .where(and(eq(repeats.workspaceId, workspaceId), isInPool, isNotNull(repeats.dueAt)))
    .groupBy(repeats.id)
    .orderBy(desc(amountSold), sql`coalesce(sum(${interactions}), 0) desc`, repeats.createdAt, repeats.id);
  return rows.map(({ repeat }) => repeat);
}

/** Tells whether a post of the pool has rested enough at a time, both since its last showing and before its next. */
export async function restChecker(
  { db, clock }: Services,
  { timeZone }: Workspace,
  { rule }: Repeat,
  post: Post,
): Promise<(time: Date) => boolean> {
  if (rule.kind !== 'pool') return () => false;
  const shown = await daysShown(db, post, timeZone, after(clock(), -(rule.gapDays + 1) * DAY));
  return (time) => {
    const day = dateIn(time, timeZone);
    const isInTime = time > post.scheduledAt && (rule.until === null || day <= rule.until);
    return isInTime && shown.every((other) => Math.abs(daysBetween(other, day)) >= rule.gapDays);
  };
}

/** Gives each of these posts, in turn, the first empty slot of the coming week for which it has rested enough. */
export async function fillFromPool(outer: Services, workspace: Workspace, members: Repeat[]): Promise<void> {
  const { db, clock } = outer;
  const { timeZone } = workspace;
  // A day's notice, so that there is time to see it in the calendar.
  const week = {
    from: after(clock(), DAY),
    to: startOfDay(addDays(dateIn(clock(), timeZone), DAYS_AHEAD + 1), timeZone),
  };
  const days = Array.from({ length: DAYS_AHEAD }, (_, passed) => after(week.from, passed * DAY));

  for (const repeat of members) {
    const post = await getPost(db, workspace.id, repeat.postId);
    if (!days.some(await restChecker(outer, workspace, repeat, post))) continue;
    await notingRefusal(outer, repeat, async () => {
      const source = await loadSource(db, workspace, post.id, 'published or scheduled');
      const firstSlot = async (services: Services) =>
        (await emptySlots(services.db, workspace, channelIdsOf(source.parts), week)).find(
          await restChecker(services, workspace, repeat, post),
        );
      const slotAt = await firstSlot(outer);
      if (!slotAt) return;
      const isStillOpen = async (services: Services) =>
        (await firstSlot(services))?.getTime() === slotAt.getTime();
      await showUnattended(outer, workspace, repeat, source, slotAt, isStillOpen);
    });
  }
}
