import { and, gt, inArray, lt, lte, sql } from 'drizzle-orm';
import { after } from '../../../domain/time/durations.ts';
import type { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Channel } from '../channels/channels.ts';
import type { Services } from '../services.ts';
import { networkWaits } from './tables.ts';

export type Wait = typeof networkWaits.$inferSelect;

/** Stores a wait that the network asked for, so that every process obeys it. A longer one is never shortened. */
export async function recordWait(
  { db, clock }: Services,
  channel: Channel,
  { waitMs, scope, message }: NetworkError,
): Promise<void> {
  if (!waitMs) return;
  const wait = { until: after(clock(), waitMs), reason: message };
  await db
    .insert(networkWaits)
    .values({ subject: scope === 'app' ? channel.network : channel.id, ...wait })
    .onConflictDoUpdate({
      target: networkWaits.subject,
      set: wait,
      setWhere: lt(networkWaits.until, sql`excluded.until`),
    });
}

/** Gives a function that finds the longest wait that binds one of these channels. */
export async function loadWaits({ db, clock }: Services, channels: Channel[]) {
  const subjects = [...new Set(channels.flatMap(({ id, network }) => [id, network]))];
  const waits = await db
    .select()
    .from(networkWaits)
    .where(and(inArray(networkWaits.subject, subjects), gt(networkWaits.until, clock())))
    .orderBy(networkWaits.until);
  return ({ id, network }: Channel) => waits.findLast(({ subject }) => subject === id || subject === network);
}

export async function pruneWaits({ db, clock }: Services): Promise<void> {
  await db.delete(networkWaits).where(lte(networkWaits.until, clock()));
}
