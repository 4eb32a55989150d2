import { and, countDistinct, desc, eq, gte, isNotNull, sql, type Column } from 'drizzle-orm';
import type { TrendDay } from '../../../../contract/dashboard.ts';
import { after, DAY } from '../../../../domain/time.ts';
import type { Workspace } from '../../../infra/http/handlers.ts';
import { attachmentsOf } from '../../posts/attachments.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import { dayOf, daysFrom } from '../local-days.ts';
import { dailyGains, postFigures } from '../tables.ts';
import { describePost } from './post-lists.ts';

const TREND_DAYS = 7;
const RECENT = 30 * DAY;

const { likes, comments, shares, views } = postFigures;
const interactions = sql`(coalesce(${likes}, 0) + coalesce(${comments}, 0) + coalesce(${shares}, 0))`;
const total = (column: Column) => sql<number | null>`sum(${column})::float8`;

const recentFigures = (workspaceId: string, now: Date) =>
  and(
    eq(postFigures.workspaceId, workspaceId),
    gte(postFigures.publishedAt, after(now, -RECENT)),
    eq(postFigures.derivable, true),
    sql`coalesce(${likes}, ${comments}, ${shares}) is not null`,
  );

/** A gain belongs to the local day on which it was read. */
export async function engagementTrend({ db, clock }: Services, workspace: Workspace): Promise<TrendDay[]> {
  const first = dayOf(clock(), workspace.timeZone).subtract({ days: TREND_DAYS - 1 });
  const rows = await db
    .select({
      date: dailyGains.day,
      likes: total(dailyGains.likes),
      shares: total(dailyGains.shares),
      comments: total(dailyGains.comments),
      views: total(dailyGains.views),
      sandbox: sql<boolean>`bool_or(${dailyGains.sandbox})`,
    })
    .from(dailyGains)
    .where(and(eq(dailyGains.workspaceId, workspace.id), gte(dailyGains.day, first.toString())))
    .groupBy(dailyGains.day);

  // A day without a read gained nothing, except that a figure which no read gave is unknown all week.
  const idle = (name: 'likes' | 'shares' | 'comments' | 'views') =>
    rows.length > 0 && rows.every((row) => row[name] === null) ? null : 0;
  return daysFrom(first, TREND_DAYS).map((day) => ({
    day: day.toLocaleString('en', { weekday: 'short' }),
    ...(rows.find(({ date }) => date === day.toString()) ?? {
      date: day.toString(),
      likes: idle('likes'),
      shares: idle('shares'),
      comments: idle('comments'),
      views: idle('views'),
      sandbox: false,
    }),
  }));
}

/** Ranked by interactions, since a rate would favour a post that hardly anyone saw. */
export async function topPost({ db, clock }: Services, workspaceId: string) {
  const [top] = await db
    .select({
      id: posts.id,
      text: posts.text,
      engagement: sql<number | null>`round(100.0 * ${interactions} / nullif(${views}, 0), 1)::float8`,
      likes,
      comments,
      shares,
      views,
      network: deliveries.network,
      url: deliveries.url,
      sandbox: postFigures.sandbox,
    })
    .from(postFigures)
    .innerJoin(deliveries, eq(deliveries.id, postFigures.deliveryId))
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(and(recentFigures(workspaceId, clock()), sql`${interactions} > 0`))
    .orderBy(desc(interactions), desc(postFigures.publishedAt), postFigures.deliveryId)
    .limit(1);
  if (!top) return null;
  const { text, ...rest } = top;
  return { ...describePost(text, (await attachmentsOf(db, [top.id])).get(top.id)?.[0]), ...rest };
}

export async function compareWriters({ db, clock }: Services, workspaceId: string) {
  const rows = await db
    .select({
      generated: sql<boolean>`${isNotNull(posts.generatedPostId)}`,
      posts: countDistinct(posts.id),
      averageInteractions: sql<number>`round(avg(${interactions}), 1)::float8`,
      engagement: sql<
        number | null
      >`round(100.0 * sum(${interactions}) filter (where ${views} > 0) / nullif(sum(${views}), 0), 1)::float8`,
      sandbox: sql<boolean>`bool_or(${postFigures.sandbox})`,
    })
    .from(postFigures)
    .innerJoin(deliveries, eq(deliveries.id, postFigures.deliveryId))
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(recentFigures(workspaceId, clock()))
    .groupBy(sql`1`);

  function performance(generated: boolean) {
    const row = rows.find((group) => group.generated === generated);
    return {
      posts: row?.posts ?? 0,
      averageInteractions: row?.averageInteractions ?? null,
      engagement: row?.engagement ?? null,
    };
  }
  return {
    generated: performance(true),
    handWritten: performance(false),
    sandbox: rows.some((row) => row.sandbox),
  };
}
