import { and, eq, notExists } from 'drizzle-orm';
import type { InboxAccount } from '../../../contract/inbox.ts';
import type { Received } from '../../../contract/index.ts';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import { isBilled, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import { clientFor } from '../../integrations/networks/client.ts';
import type { Actor } from '../access/actor.ts';
import { budgetOf, whyNoRoom } from '../billing/budget.ts';
import { requireFeature } from '../billing/limits.ts';
import { listChannels, needsReconnect, type NetworkChannel } from '../channels/channels.ts';
import { channels } from '../channels/tables.ts';
import { pauses } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { wholeSecond } from './items.ts';
import { addMissingReadings, type ReadingState } from './reading/readings.ts';
import { autoAnswers, inboxReadings } from './tables.ts';

export async function readSettings(services: Services, { workspace }: Actor) {
  const { db, networks } = services;
  await requireFeature(services, workspace.id, 'inbox');
  const readings = await db.select().from(inboxReadings).where(eq(inboxReadings.workspaceId, workspace.id));
  const accounts: InboxAccount[] = [];
  for (const channel of await listChannels(db, workspace.id)) {
    const { id: channelId, network, name, sandbox, remoteId, handle } = channel;
    const reading = readings.find((one) => one.channelId === channelId);
    accounts.push({
      ...(await statusOf(services, channel, reading)),
      channelId,
      network,
      name,
      sandbox,
      billed: isBilled(network),
      url: clientFor(networks, channel)?.accountUrl({ id: remoteId, handle }) ?? null,
      readAt: reading?.readAt?.toISOString() ?? null,
    });
  }
  return {
    autoAnswer: (await db.$count(autoAnswers, eq(autoAnswers.workspaceId, workspace.id))) > 0,
    accounts,
  };
}

async function statusOf(
  services: Services,
  channel: NetworkChannel,
  reading: ReadingState | undefined,
): Promise<Pick<InboxAccount, 'status' | 'problem'>> {
  const { network, workspaceId } = channel;
  const name = NETWORK_NAMES[network].short;
  const rules = inboxRulesOf(network);
  if (rules?.onlyAccounts && !channel.remoteId.startsWith(rules.onlyAccounts.idPrefix))
    return { status: 'unavailable', problem: rules.onlyAccounts.why };
  if (!rules)
    return {
      status: 'unavailable',
      problem: `${name} does not let Chapisha read comments or messages. Answer them on ${name}.`,
    };
  if (needsReconnect(services.networks, channel))
    return { status: 'reconnect', problem: 'Connect this account again in My Platforms.' };
  if (channel.heldByPlan) return { status: 'off', problem: 'The plan has no room for this account.' };
  if (!(reading?.wanted ?? !isBilled(network)))
    return {
      status: 'off',
      problem: `${name} charges for every mention that is read, so it is off until you choose it.`,
    };
  if (reading?.noAccess) return { status: 'reconnect', problem: reading.problem };
  if (isBilled(network)) {
    const budget = await budgetOf(services, workspaceId, network);
    if (budget.room <= 0) return { status: 'capped', problem: whyNoRoom(services, network, budget) };
  }
  return { status: 'reading', problem: reading?.problem ?? null };
}

export async function changeSettings(
  outer: Services,
  { workspace: { id: workspaceId } }: Actor,
  { autoAnswer, read }: Received<'PUT /api/inbox/settings', 'body'>,
): Promise<void> {
  await requireFeature(outer, workspaceId, 'inbox');
  await withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, clock } = services;
    if (read) await chooseReading(services, workspaceId, read);
    if (autoAnswer)
      await db.insert(autoAnswers).values({ workspaceId, since: clock() }).onConflictDoNothing();
    if (autoAnswer === false) await db.delete(autoAnswers).where(eq(autoAnswers.workspaceId, workspaceId));
  });
}

async function chooseReading(
  services: Services,
  workspaceId: string,
  { channelId, on }: { channelId: string; on: boolean },
) {
  const { db, clock } = services;
  const channel = (await listChannels(db, workspaceId)).find(({ id }) => id === channelId);
  if (!channel) throw notFound('That account');
  if (!isBilled(channel.network))
    throw badInput(
      'not_billed',
      `Reading ${NETWORK_NAMES[channel.network].short} costs nothing, so it has no switch.`,
    );
  await addMissingReadings(services, eq(channels.id, channelId));
  await db
    .update(inboxReadings)
    .set({ wanted: on, since: wholeSecond(clock()), dueAt: clock() })
    .where(and(eq(inboxReadings.channelId, channelId), eq(inboxReadings.wanted, !on)));
}

/** When automatic answers were turned on. Undefined while they are off, or the workspace's posting is paused. */
export async function automaticSince(db: Db, workspaceId: string): Promise<Date | undefined> {
  const paused = db.select().from(pauses).where(eq(pauses.workspaceId, workspaceId));
  const [setting] = await db
    .select()
    .from(autoAnswers)
    .where(and(eq(autoAnswers.workspaceId, workspaceId), notExists(paused)));
  return setting?.since;
}
