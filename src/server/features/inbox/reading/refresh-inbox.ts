import { setTimeout as delay } from 'node:timers/promises';
import { and, eq } from 'drizzle-orm';
import PQueue from 'p-queue';
import { DAY, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Actor } from '../../access/actor.ts';
import { limitRate } from '../../access/limit-rate.ts';
import { requireFeature } from '../../billing/limits.ts';
import { isOnNetwork, type NetworkChannel } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { spendAllowance } from '../allowances.ts';
import { inboxReadings } from '../tables.ts';
import { readInbox, type Outcome } from './read-inbox.ts';
import { pollInterval } from './read-times.ts';
import { addMissingReadings, isReadable } from './readings.ts';

const REFRESHES = { name: 'inbox-refresh', what: 'refreshes of the inbox', max: 60, windowMs: MINUTE };
// Refreshes may use this many times an account's scheduled readings in a day.
const QUOTA_SHARE = 2;
const ACCOUNTS_AT_ONCE = 4;
const MOST_PARTS = 3;
const BUSY_WAIT = SECOND / 10;
const MOST_BUSY_WAITS = 50;

/** Reads the workspace's accounts now. Gives how many items were added, and the accounts that were not read. */
export async function refreshInbox(services: Services, actor: Actor) {
  await requireFeature(services, actor.workspace.id, 'inbox');
  await limitRate(services, actor, REFRESHES);
  const inWorkspace = eq(channels.workspaceId, actor.workspace.id);
  await addMissingReadings(services, inWorkspace);
  const rows = await services.db
    .select({ channel: channels })
    .from(channels)
    .innerJoin(inboxReadings, eq(inboxReadings.channelId, channels.id))
    .where(and(inWorkspace, isReadable))
    .orderBy(channels.createdAt);
  const readable = rows.map(({ channel }) => channel).filter(isOnNetwork);
  const outcomes = await new PQueue({ concurrency: ACCOUNTS_AT_ONCE }).addAll(
    readable.map((channel) => () => readNow(services, channel)),
  );
  return {
    added: outcomes.reduce((sum, { added }) => sum + added, 0),
    unread: readable.filter((_, at) => outcomes[at]?.status === 'failed'),
  };
}

async function readNow(services: Services, channel: NetworkChannel): Promise<Outcome> {
  const mostADay = Math.ceil((QUOTA_SHARE * DAY) / (await pollInterval(services, channel)));
  if (!(await spendAllowance(services, 'inbox-readings', mostADay, channel.id)))
    return { added: 0, status: 'failed' };
  let [added, parts, waits] = [0, 0, 0];
  for (;;) {
    // A reading that is under way may have begun before the comment that the caller is waiting for.
    const outcome = await readInbox(services, channel.id, { evenIfBusy: waits >= MOST_BUSY_WAITS });
    added += outcome.added;
    if (outcome.status === 'busy' && (waits += 1) <= MOST_BUSY_WAITS) await delay(BUSY_WAIT);
    else if (outcome.status !== 'more' || (parts += 1) === MOST_PARTS) return { ...outcome, added };
  }
}
