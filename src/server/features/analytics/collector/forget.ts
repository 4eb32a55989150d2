import { and, eq, inArray, isNotNull, lte, or } from 'drizzle-orm';
import { NETWORKS } from '../../../../domain/networks/network.ts';
import { after, DAY, HOUR } from '../../../../domain/time/durations.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { followerCounts, postFigures } from '../tables.ts';

/** Deletes the figures that a network's terms no longer let us keep: old ones, and a disconnected account's. */
export async function forgetFigures({ db, clock, networks }: Services): Promise<void> {
  for (const network of NETWORKS) {
    const keepDays = networks[network].client?.metrics.keepDays;
    if (keepDays === undefined) continue;
    // An hour early, because this runs hourly.
    const oldest = after(clock(), HOUR - keepDays * DAY);
    const channelIds = (status?: 'disconnected') =>
      db
        .select({ id: channels.id })
        .from(channels)
        .where(and(eq(channels.network, network), status && eq(channels.status, status)));
    const expired = ({ channelId, readAt }: typeof postFigures | typeof followerCounts) =>
      and(
        inArray(channelId, channelIds()),
        isNotNull(readAt),
        or(lte(readAt, oldest), inArray(channelId, channelIds('disconnected'))),
      );

    await db.delete(followerCounts).where(expired(followerCounts));
    await db
      .update(postFigures)
      .set({ likes: null, comments: null, shares: null, views: null, counted: {}, readAt: null })
      .where(expired(postFigures));
  }
}
