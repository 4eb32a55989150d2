import { and, eq, ne } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { isOnNetwork, type Channel } from './channels.ts';
import { openConnection } from './connection.ts';
import { channels } from './tables.ts';

/**
 * Tells the networks to forget channels that we no longer hold. Revoking ends every account of the
 * same consent, so it waits for the last of them. Our copy of the tokens is gone either way.
 */
export async function revokeChannels(services: Services, dropped: Channel[]): Promise<void> {
  for (const channel of new Map(dropped.filter(isOnNetwork).map((one) => [one.grantor, one])).values()) {
    const stillUsed = and(eq(channels.grantor, channel.grantor), ne(channels.status, 'disconnected'));
    try {
      if ((await services.db.$count(channels, stillUsed)) > 0) continue;
      const { client, account } = openConnection(services, channel);
      await client.revoke(account);
    } catch (error) {
      services.log.warn({ err: error, network: channel.network }, 'A token could not be revoked');
    }
  }
}
