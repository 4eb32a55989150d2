import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Reading } from '../../../integrations/networks/inbox.ts';
import { hasRemedy } from '../../../integrations/networks/outcome.ts';
import { readsAreCapped, recordReads } from '../../billing/network-spend.ts';
import { isOnNetwork, type NetworkChannel } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { storeChanges } from '../store/store-changes.ts';
import { inboxReadings } from '../tables.ts';
import { causeOf, withInbox } from '../with-inbox.ts';
import { afterFailure, pollInterval } from './read-times.ts';
import { isReadable, type ReadingState } from './readings.ts';
import { receiveChanges } from './receive-changes.ts';

const LEASE = 2 * MINUTE;
const REST_BETWEEN_PARTS = 15 * SECOND;

export interface Outcome {
  added: number;
  /** `busy` means that another process is reading it, and `more` that this reading stopped early. */
  status: 'read' | 'more' | 'busy' | 'skipped' | 'failed';
}

/** Reads one account once. A refused token stops only its inbox, and never holds its posts. */
export async function readInbox(
  services: Services,
  channelId: string,
  { evenIfBusy = false } = {},
): Promise<Outcome> {
  const { db, clock, log } = services;
  const [found] = await db
    .select({ channel: channels, state: inboxReadings })
    .from(inboxReadings)
    .innerJoin(channels, eq(channels.id, inboxReadings.channelId))
    .where(and(eq(channels.id, channelId), isReadable));
  if (!found || !isOnNetwork(found.channel)) return { added: 0, status: 'skipped' };
  const { channel } = found;
  if (found.state.notBefore && found.state.notBefore > clock()) return { added: 0, status: 'failed' };

  const { leasedUntil } = inboxReadings;
  const isFree = evenIfBusy ? undefined : or(isNull(leasedUntil), lte(leasedUntil, clock()));
  const [state] = await db
    .update(inboxReadings)
    .set({ leasedUntil: after(clock(), LEASE) })
    .where(and(eq(inboxReadings.channelId, channelId), isFree))
    .returning();
  if (!state) return { added: 0, status: 'busy' };

  try {
    if (await readsAreCapped(services, channel)) {
      await endTurn(services, state, { dueAt: after(clock(), HOUR) });
      return { added: 0, status: 'failed' };
    }
    return await readAndStore(services, channel, state);
  } catch (error) {
    log.warn({ ...causeOf(error), channelId }, "An account's inbox could not be read");
    await endTurn(services, state, await afterFailure(services, channel, state, error));
    return { added: 0, status: 'failed' };
  }
}

async function readAndStore(outer: Services, channel: NetworkChannel, state: ReadingState): Promise<Outcome> {
  const { clock } = outer;
  // Before the reading, so that nothing falls between the two.
  const subscribedAt = await subscribeIfDue(outer, channel, state);
  const readAt = clock();
  const {
    changes,
    cursor,
    more,
    lacks,
    needsConsent = false,
    billed,
    passedOn = [],
  } = await withInbox(outer, channel, (inbox, account) => inbox.read(account, state.cursor, readAt));
  await recordBilled(outer, channel, billed);
  const { network, sandbox, grantor } = channel;
  for (const news of passedOn) await receiveChanges(outer, { network, sandbox, grantor, ...news });
  const dueAt = after(clock(), more ? REST_BETWEEN_PARTS : await pollInterval(outer, channel));

  return withWorkspaceLock(outer, channel.workspaceId, async (services) => {
    const added = changes.length > 0 ? await storeChanges(services, channel, changes) : 0;
    const health = { failures: 0, noAccess: needsConsent, notBefore: null, problem: lacks ?? null };
    await endTurn(services, state, { ...health, cursor, readAt, dueAt, subscribedAt });
    return { added, status: more ? 'more' : 'read' };
  });
}

/** A network ends a subscription whose webhooks keep failing, so it is renewed daily. Gives when it last was. */
async function subscribeIfDue(services: Services, channel: NetworkChannel, { subscribedAt }: ReadingState) {
  const { config, clock, log } = services;
  const canBeReached = config.PUBLIC_URL !== undefined || channel.sandbox;
  if (!canBeReached || (subscribedAt && clock() < after(subscribedAt, DAY))) return subscribedAt;
  try {
    await withInbox(services, channel, async (inbox, account) => inbox.subscribe?.(account));
  } catch (error) {
    log.warn(
      { ...causeOf(error), channelId: channel.id },
      "An account's webhooks could not be subscribed to",
    );
    if (hasRemedy(error, 'retry', 'unknown')) return subscribedAt;
  }
  return clock();
}

export async function recordBilled(
  services: Services,
  channel: NetworkChannel,
  billed: Reading['billed'],
): Promise<void> {
  await recordReads(services, channel, 'post', billed?.posts ?? []);
  await recordReads(services, channel, 'user', billed?.users ?? []);
}

/** Writes nothing if the turn was taken over, or the account has been connected afresh. */
async function endTurn({ db }: Services, state: ReadingState, changes: Partial<ReadingState>): Promise<void> {
  const isStillOurs = state.leasedUntil ? eq(inboxReadings.leasedUntil, state.leasedUntil) : undefined;
  await db
    .update(inboxReadings)
    .set({ ...changes, leasedUntil: null })
    .where(and(eq(inboxReadings.channelId, state.channelId), isStillOurs));
}
