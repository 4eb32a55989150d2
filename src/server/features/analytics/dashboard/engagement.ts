import { and, countDistinct, desc, eq, gte, sql } from 'drizzle-orm';
import type { TrendDay } from '../../../../contract/dashboard.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { findStandouts } from '../../../../domain/results/standouts.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import { loadAttachments } from '../../posts/attachments.ts';
import { deliveries, deliveryText, posts } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { readHistory } from '../advice/history.ts';
import { interactions, total, unmixed } from '../figure-sql.ts';
import { dayOf, daysFrom } from '../local-days.ts';
import { dailyGains, postFigures } from '../tables.ts';
import { describePost } from './post-lists.ts';

const TREND_DAYS = 7;
const RECENT_DAYS = 30;

const { likes, comments, shares, views } = postFigures;

const recentFigures = (workspaceId: string, now: Date) =>
  and(
    eq(postFigures.workspaceId, workspaceId),
    gte(postFigures.publishedAt, after(now, -RECENT_DAYS * DAY)),
    eq(postFigures.derivable, true),
    unmixed(postFigures.sandbox, workspaceId),
    sql`${interactions} is not null`,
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
    .where(
      and(
        eq(dailyGains.workspaceId, workspace.id),
        gte(dailyGains.day, first.toString()),
        unmixed(dailyGains.sandbox, workspace.id),
      ),
    )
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
      text: deliveryText,
      engagement: sql<number | null>`round(100 * ${interactions}::numeric / nullif(${views}, 0), 1)::float8`,
      likes,
      comments,
      shares,
      views,
      network: sql<Network>`${deliveries.network}`,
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
  return { ...describePost(text, (await loadAttachments(db, [top.id])).ofPost(top.id).media[0]), ...rest };
}

export async function compareWriters(services: Services, workspace: Workspace) {
  const { db, clock } = services;
  const rows = await db
    .select({
      generated: postFigures.generated,
      posts: countDistinct(postFigures.postId),
      averageInteractions: sql<number>`round(avg(${interactions})::numeric, 1)::float8`,
      engagement: sql<
        number | null
      >`round(100 * sum(${interactions}::numeric) filter (where ${views} > 0) / nullif(sum(${views}), 0), 1)::float8`,
      sandbox: sql<boolean>`bool_or(${postFigures.sandbox})`,
    })
    .from(postFigures)
    .where(recentFigures(workspace.id, clock()))
    .groupBy(postFigures.generated);
  const history = await readHistory(services, workspace, RECENT_DAYS);
  const [leader] = findStandouts(history, ({ generated }) =>
    generated ? ('generated' as const) : ('handWritten' as const),
  );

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
    ahead: leader?.key ?? null,
    sandbox: rows.some((row) => row.sandbox),
  };
}
