import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { after, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import type { Account, Credentials } from '../../integrations/networks/account.ts';
import { clientFor, type NetworkClient } from '../../integrations/networks/client.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Services } from '../services.ts';
import { findChannel, type Channel } from './channels.ts';
import { channels } from './tables.ts';

const REFRESH_AHEAD = 5 * MINUTE;
const REFRESH_LEASE = 40 * SECOND;
const WAIT_STEP = 100;
const MAX_WAITS = 100;

/** A channel with its client and its opened tokens. */
export interface Connection {
  channel: Channel;
  client: NetworkClient;
  account: Account;
}

/** Throws `reconnect` for a channel that cannot be used; a sandbox account is never used with a live client. */
export function openConnection({ networks, vault }: Services, channel: Channel): Connection {
  const client = clientFor(networks, channel);
  if (!channel.sealedCredentials || !client) {
    throw new NetworkError(
      'reconnect',
      `This ${NETWORK_NAMES[channel.network].short} account is not connected.`,
    );
  }
  const { remoteId: id, name, handle, grantor } = channel;
  const credentials = vault.open(channel.sealedCredentials) as Credentials;
  return { channel, client, account: { id, name, handle, grantor, credentials } };
}

export function expiresSoon({ account }: Connection, now: Date): boolean {
  const { expiresAt } = account.credentials;
  return expiresAt !== undefined && new Date(expiresAt) <= after(now, REFRESH_AHEAD);
}

/**
 * Gives the connection newer tokens. A refresh token may work only once, so one caller in any
 * process holds a lease and stores the new pair before using it, while the others wait for that.
 */
export async function refreshConnection(services: Services, stale: Connection): Promise<Connection> {
  const { db, clock } = services;
  const { refresh } = stale.client.auth;
  if (!refresh) throw new NetworkError('reconnect', 'The connection to this account has run out.');

  for (let waits = 0; waits < MAX_WAITS; waits += 1) {
    const leased = await db
      .update(channels)
      .set({ refreshingUntil: after(clock(), REFRESH_LEASE) })
      .where(
        and(
          unchanged(stale.channel),
          or(isNull(channels.refreshingUntil), lte(channels.refreshingUntil, clock())),
        ),
      )
      .returning({ id: channels.id });
    if (leased.length > 0) await refreshAndStore(services, stale, refresh);

    const latest = await findChannel(db, stale.channel.id);
    if (!latest) throw new NetworkError('rejected', 'The account was removed.');
    if (latest.sealedCredentials !== stale.channel.sealedCredentials) return openConnection(services, latest);
    await delay(WAIT_STEP);
  }
  throw new NetworkError('retry', "The account's sign-in is still being renewed.");
}

async function refreshAndStore(
  { db, clock, vault }: Services,
  stale: Connection,
  refresh: NonNullable<NetworkClient['auth']['refresh']>,
) {
  const old = stale.account.credentials;
  let { sealedCredentials } = stale.channel;
  try {
    // An answer without a refresh token leaves the stored one in place.
    sealedCredentials = vault.seal({ ...old, ...(await refresh(old, clock())) });
  } finally {
    await db
      .update(channels)
      .set({ sealedCredentials, refreshingUntil: null })
      .where(unchanged(stale.channel));
  }
}

function unchanged({ id, sealedCredentials }: Channel) {
  return and(eq(channels.id, id), eq(channels.sealedCredentials, sealedCredentials ?? ''));
}
