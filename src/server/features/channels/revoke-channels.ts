import { and, eq, inArray, ne } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Services } from '../services.ts';
import { isOnNetwork, type Channel } from './channels.ts';
import { openConnection } from './connection.ts';
import { channels, revocations } from './tables.ts';

const TRY_FOR = 7 * DAY;

/** Call it in the transaction that drops the channels, and give its answer to `revokeQueued` after that. */
export async function queueRevocations(
  { db, vault, clock }: Services,
  dropped: Channel[],
): Promise<string[]> {
  const byConsent = new Map(dropped.filter(isOnNetwork).map((one) => [one.grantor, one]));
  const rows = [...byConsent].map(([grantor, channel]) => ({
    grantor,
    sealedChannel: vault.seal(channel),
    createdAt: clock(),
  }));
  if (rows.length === 0) return [];
  return (await db.insert(revocations).values(rows).returning()).map(({ id }) => id);
}

/** Tells the networks to forget these consents, or all that wait. One that fails is kept for the next try. */
export async function revokeQueued(services: Services, ids?: string[]): Promise<void> {
  const { db, vault, clock, log } = services;
  const queued = await db
    .select()
    .from(revocations)
    .where(ids && inArray(revocations.id, ids));
  for (const { id, sealedChannel, createdAt } of queued) {
    try {
      await revoke(services, vault.open(sealedChannel) as Channel);
    } catch (error) {
      const isDead = error instanceof NetworkError && error.remedy === 'reconnect';
      const willRetry = !isDead && clock() < after(createdAt, TRY_FOR);
      log.warn({ err: error, willRetry }, 'A token could not be revoked');
      if (willRetry) continue;
    }
    await db.delete(revocations).where(eq(revocations.id, id));
  }
}

export async function dropRevocations(db: Db, grantor: string): Promise<void> {
  await db.delete(revocations).where(eq(revocations.grantor, grantor));
}

// Revoking ends every account that came from the same consent, so it waits until the last one is disconnected.
async function revoke(services: Services, channel: Channel): Promise<void> {
  const stillUsed = and(eq(channels.grantor, channel.grantor), ne(channels.status, 'disconnected'));
  if ((await services.db.$count(channels, stillUsed)) > 0) return;
  const { client, account } = openConnection(services, channel);
  await client.auth.revoke(account);
}
