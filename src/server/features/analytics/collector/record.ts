import { eq, inArray, sql, type Column } from 'drizzle-orm';
import { isBilled } from '../../../../domain/networks/network.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { Metrics, PostFigures } from '../../../integrations/networks/metrics.ts';
import { lockWorkspace } from '../../workspaces/lock-workspace.ts';
import { channelReads, dailyGains, followerCounts, postFigures } from '../tables.ts';
import { nextFollowerRead, nextPostRead } from './read-times.ts';
import type { Turn } from './turns.ts';

const FIGURES = ['likes', 'comments', 'shares', 'views'] as const;

export interface Reading extends Turn {
  metrics: Metrics;
  readAt: Date;
}

/** Stores totals by delivery, and adds what they gained to the day. A post that was not found keeps its last figures. */
export function recordPosts(outer: Db, reading: Reading, found: Map<string, PostFigures | undefined>) {
  const { channel, metrics, readAt } = reading;
  const derivable = !metrics.barsDerivedFigures;
  return outer.transaction(async (db) => {
    await lockWorkspace(db, channel.workspaceId);
    const rows = await db
      .select()
      .from(postFigures)
      .where(inArray(postFigures.deliveryId, [...found.keys()]))
      .orderBy(postFigures.deliveryId)
      .for('update');
    const gains: PostFigures = { likes: null, comments: null, shares: null, views: null };

    // A slow worker whose turn has ended must not overwrite newer figures.
    for (const row of rows.filter((stored) => !stored.readAt || stored.readAt <= readAt)) {
      const totals = found.get(row.deliveryId);
      const counted = { ...row.counted };
      for (const name of FIGURES) {
        const total = totals?.[name] ?? null;
        if (total === null) continue;
        gains[name] = (gains[name] ?? 0) + total - (counted[name] ?? 0);
        counted[name] = total;
      }
      await db
        .update(postFigures)
        .set({
          ...(totals && { ...totals, counted, derivable, readAt }),
          dueAt: nextPostRead(row.publishedAt, readAt, isBilled(channel.network), metrics.hasSmallQuota),
        })
        .where(eq(postFigures.deliveryId, row.deliveryId));
    }

    if (derivable && FIGURES.some((name) => gains[name] !== null)) await addGains(db, reading, gains);
  });
}

export function recordFollowers(outer: Db, reading: Reading, followers: number | null) {
  const { channel, timeZone, readAt } = reading;
  return outer.transaction(async (db) => {
    await lockWorkspace(db, channel.workspaceId);
    await db
      .insert(followerCounts)
      .values({ ...sourceOf(reading), followers, readAt })
      .onConflictDoUpdate({
        target: [followerCounts.channelId, followerCounts.day],
        set: { followers, readAt },
      });
    await db
      .update(channelReads)
      .set({ followersDueAt: nextFollowerRead(channel.id, readAt, timeZone) })
      .where(eq(channelReads.channelId, channel.id));
  });
}

async function addGains(db: Db, reading: Reading, gains: PostFigures): Promise<void> {
  await db
    .insert(dailyGains)
    .values({ ...sourceOf(reading), ...gains })
    .onConflictDoUpdate({
      target: [dailyGains.workspaceId, dailyGains.day, dailyGains.channelId],
      set: Object.fromEntries(FIGURES.map((name) => [name, plus(dailyGains[name], gains[name])])),
    });
}

function sourceOf({ channel: { id, workspaceId, sandbox }, readAt, timeZone }: Reading) {
  return { workspaceId, channelId: id, sandbox, day: dateIn(readAt, timeZone) };
}

const plus = (column: Column, amount: number | null) =>
  amount === null ? sql`${column}` : sql`coalesce(${column}, 0) + ${amount}`;
