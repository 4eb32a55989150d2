import { and, eq, lte, ne, sql } from 'drizzle-orm';
import { after, DAY, HOUR } from '../../../domain/time/durations.ts';
import { recordReads } from '../billing/network-spend.ts';
import type { Services } from '../services.ts';
import type { Channel } from './channels.ts';
import { channels } from './tables.ts';
import { withChannel } from './with-channel.ts';

/** Claims the channels whose check is due. If a check does not succeed, it is due again in an hour. */
export function claimTokenChecks({ db, clock }: Services, limit: number): Promise<Channel[]> {
  const due = db
    .select({ id: channels.id })
    .from(channels)
    .where(
      and(
        eq(channels.status, 'active'),
        ne(channels.network, 'whatsapp'),
        lte(channels.nextCheckAt, clock()),
      ),
    )
    .orderBy(channels.nextCheckAt)
    .limit(limit)
    .for('no key update', { skipLocked: true });
  return db
    .update(channels)
    .set({ nextCheckAt: after(clock(), HOUR) })
    .where(sql`${channels.id} = any(array(${due}))`)
    .returning();
}

/** For a token that some other call found dead. The check decides whether its posts must be held. */
export async function checkTokensSoon({ db, clock }: Services, channelId: string): Promise<void> {
  await db.update(channels).set({ nextCheckAt: clock() }).where(eq(channels.id, channelId));
}

/** Throws `DeadConnection` if the channel's tokens no longer work. */
export async function checkTokens(services: Services, channel: Channel): Promise<void> {
  const { db, clock } = services;
  await withChannel(services, channel, ({ client, account }) => client.auth.check(account, clock()));
  await recordReads(services, channel, 'user', [channel.remoteId]);
  await db
    .update(channels)
    .set({ nextCheckAt: after(clock(), DAY) })
    .where(eq(channels.id, channel.id));
}
