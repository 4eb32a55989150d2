import { and, count, countDistinct, eq, inArray, ne, not, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { Temporal } from 'temporal-polyfill';
import { DELIVERY_STATES } from '../../../../domain/posts/delivery.ts';
import { DEFAULT_WEEKLY_GOAL } from '../../../../domain/results/goal.ts';
import { capitalise } from '../../../../domain/text/words.ts';
import type { Db } from '../../../infra/db/database.ts';
import { onlyRow } from '../../../infra/db/rows.ts';
import { channels } from '../../channels/tables.ts';
import { inGallery } from '../../media/media.ts';
import { media } from '../../media/tables.ts';
import { inApprovalQueue } from '../../posts/in-approval-queue.ts';
import { hasDelivery, needsAttention } from '../../posts/post-views.ts';
import { awaitsApproval, deliveries, posts } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { dayOf, daysFrom, startOf, type Day } from '../local-days.ts';
import { postingGoals } from '../tables.ts';
import { fallsWithin, GOING_OUT, isDated, isGoingOut, isUpcoming } from './post-filters.ts';

export async function summarisePosts({ db, clock }: Services, { id, timeZone }: Workspace) {
  const today = dayOf(clock(), timeZone);
  const monday = today.subtract({ days: today.dayOfWeek - 1 });
  const countPosts = (...conditions: (SQL | undefined)[]) =>
    db
      .select({ posts: countDistinct(deliveries.postId) })
      .from(deliveries)
      .where(and(eq(deliveries.workspaceId, id), ...conditions))
      .then((rows) => onlyRow(rows).posts);

  const [todayPosts, postsThisWeek, upcomingPosts, pendingApproval, needAttention, weeklyGoal] =
    await Promise.all([
      countPosts(fallsWithin(today, 1, timeZone), isDated),
      countPosts(fallsWithin(monday, 7, timeZone), isGoingOut),
      countPosts(isUpcoming(clock())),
      db.$count(posts, and(eq(posts.workspaceId, id), awaitsApproval(posts), inApprovalQueue)),
      countPosts(needsAttention),
      goalOf(db, id),
    ]);
  const strategyProgress = Math.min(100, Math.floor((100 * postsThisWeek) / weeklyGoal));
  return {
    todayPosts,
    pendingApproval,
    strategyProgress,
    upcomingPosts,
    needAttention,
    postsThisWeek,
    weeklyGoal,
  };
}

export async function goalOf(db: Db, workspaceId: string): Promise<number> {
  const [goal] = await db.select().from(postingGoals).where(eq(postingGoals.workspaceId, workspaceId));
  return goal?.postsPerWeek ?? DEFAULT_WEEKLY_GOAL;
}

export async function setGoal(db: Db, workspaceId: string, postsPerWeek: number): Promise<void> {
  await db
    .insert(postingGoals)
    .values({ workspaceId, postsPerWeek })
    .onConflictDoUpdate({ target: postingGoals.workspaceId, set: { postsPerWeek } });
}

export async function countMedia(db: Db, workspaceId: string): Promise<number> {
  return db.$count(media, inGallery(workspaceId));
}

/** Counts all posts and subtracts the few that are not going out, which avoids a join over the whole history. */
export async function countTypes(db: Db, workspaceId: string) {
  const idle = DELIVERY_STATES.filter((state) => !GOING_OUT.includes(state));
  const withIdleDelivery = db
    .select({ id: deliveries.postId })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, workspaceId), inArray(deliveries.state, idle)));
  const byType = (condition: SQL | undefined) =>
    db.select({ type: posts.type, found: count() }).from(posts).where(condition).groupBy(posts.type);
  const [all, stopped] = await Promise.all([
    byType(eq(posts.workspaceId, workspaceId)),
    byType(and(inArray(posts.id, withIdleDelivery), not(hasDelivery(isGoingOut)))),
  ]);
  return all
    .map(({ type, found }) => ({
      name: capitalise(type),
      value: found - (stopped.find((row) => row.type === type)?.found ?? 0),
    }))
    .filter(({ value }) => value > 0)
    .toSorted((a, b) => b.value - a.value || a.name.localeCompare(b.name));
}

export async function countByDay(db: Db, workspace: Workspace, month: string) {
  const first = Temporal.PlainDate.from(`${month}-01`);
  const counts = await countPerDay(db, workspace, { first, length: first.daysInMonth }, isDated);
  return counts.flatMap((found, days) =>
    found === 0 ? [] : { date: first.add({ days }).toString(), posts: found },
  );
}

/** How many posts each of these days has. */
export async function countPerDay(
  db: Db,
  { id, timeZone }: Workspace,
  { first, length }: { first: Day; length: number },
  condition: SQL,
): Promise<number[]> {
  const days = daysFrom(first, length);
  // The days' edges come from our own zone rules, which the database's need not match.
  const starts = sql.param(days.map((day) => startOf(day, timeZone).toISOString()));
  const rows = await db
    .select({
      day: sql<number>`width_bucket(${deliveries.scheduledAt}, ${starts}::timestamptz[])`,
      posts: countDistinct(deliveries.postId),
    })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, id), fallsWithin(first, length, timeZone), condition))
    .groupBy(sql`1`);
  return days.map((_, index) => rows.find(({ day }) => day === index + 1)?.posts ?? 0);
}

export async function firstSteps(db: Db, workspaceId: string) {
  async function has(owner: PgColumn, condition: SQL | undefined): Promise<boolean> {
    const found = db
      .select({ owner })
      .from(owner.table)
      .where(and(eq(owner, workspaceId), condition));
    return (await found.limit(1)).length > 0;
  }
  const [connected, uploaded, scheduled, published] = await Promise.all([
    has(channels.workspaceId, ne(channels.status, 'disconnected')),
    has(media.workspaceId, inGallery(workspaceId)),
    has(deliveries.workspaceId, ne(deliveries.state, 'draft')),
    has(deliveries.workspaceId, eq(deliveries.state, 'published')),
  ]);
  return { connected, uploaded, scheduled, published };
}
