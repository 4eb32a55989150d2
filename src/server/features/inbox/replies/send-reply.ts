import { randomUUID } from 'node:crypto';
import { and, eq, lte } from 'drizzle-orm';
import { isBilled, NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { after, HOUR, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { describeFault } from '../../../infra/disk.ts';
import { NoInboxAccess } from '../../../integrations/networks/inbox.ts';
import { hasRemedy, NetworkError } from '../../../integrations/networks/outcome.ts';
import { whyNoRoom } from '../../billing/budget.ts';
import { chargePost, replyCost } from '../../billing/network-spend.ts';
import { isOnNetwork } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { spendAction } from '../allowances.ts';
import { addresseeOf } from '../items.ts';
import { automaticSince } from '../settings.ts';
import { inboxItems, inboxReplies, type Item, type Reply } from '../tables.ts';
import { causeOf, withInbox } from '../with-inbox.ts';
import { dropReply, giveUp, recordSent, retryLater, updateOwnReply, type Attempt } from './end-reply.ts';
import { lookUpReply } from './look-up-reply.ts';

// Longer than one call to a network can take.
const LEASE = 45 * SECOND;
// An answer that comes later than this may no longer be true, or wanted.
const TOO_LATE = 6 * HOUR;
// Its price may have changed since, and nobody would see that.
const AUTOMATIC_TOO_LATE = 2 * MINUTE;
const REPLIES_PER_ROUND = 1000;

export const newLease = (now: Date) => ({ leaseId: randomUUID(), dueAt: after(now, LEASE) });

/** Queues the replies that wait for another try or look, and those whose sender died. */
export async function queueDueReplies({ db, clock, queue }: Services): Promise<void> {
  const due = await db
    .select({ id: inboxReplies.id })
    .from(inboxReplies)
    .where(lte(inboxReplies.dueAt, clock()))
    .orderBy(inboxReplies.dueAt)
    .limit(REPLIES_PER_ROUND);
  await queue.add(db, 'send-reply', idsOf(due));
}

/** Safe to run twice: the lease admits one worker, and a call that has an intent is looked up, never repeated. */
export async function sendIfDue(services: Services, id: string): Promise<void> {
  const { db, clock } = services;
  const [claimed] = await db
    .update(inboxReplies)
    .set(newLease(clock()))
    .where(and(eq(inboxReplies.id, id), lte(inboxReplies.dueAt, clock())))
    .returning();
  if (claimed) await attemptReply(services, claimed);
}

/** Takes a leased reply one step on. */
export async function attemptReply(services: Services, reply: Reply): Promise<void> {
  const [found] = await services.db
    .select({ item: inboxItems, channel: channels })
    .from(inboxReplies)
    .innerJoin(inboxItems, eq(inboxItems.id, inboxReplies.itemId))
    .innerJoin(channels, eq(channels.id, inboxReplies.channelId))
    .where(and(eq(inboxReplies.id, reply.id), eq(inboxReplies.deleted, false)));
  if (!found || !isOnNetwork(found.channel)) return;
  const outgoing = {
    to: addresseeOf(found.item),
    text: reply.text,
    private: reply.private,
    draftId: reply.draftId ?? undefined,
  };
  const attempt = { services, reply, outgoing, channel: found.channel };

  if (reply.intentAt) {
    const interrupted = `Sending was interrupted before ${NETWORK_NAMES[found.channel.network].short} answered.`;
    await lookUpReply(attempt, reply.intentAt, reply.problem ?? interrupted);
  } else if (await mayStillSend(attempt, found.item)) await call(attempt);
}

/** Ends a reply that must not go out after all. */
async function mayStillSend(attempt: Attempt, item: Item): Promise<boolean> {
  const { services, reply } = attempt;
  const age = services.clock().getTime() - reply.writtenAt.getTime();
  const isDealtWith = item.answeredAt !== null || item.hidden || item.state === 'done';
  if (
    reply.source === 'automatic' &&
    (age > AUTOMATIC_TOO_LATE || isDealtWith || !(await automaticSince(services.db, reply.workspaceId)))
  ) {
    await dropReply(attempt);
    return false;
  }
  const why = age > TOO_LATE ? 'It could not be sent within 6 hours.' : await whyOverBudget(attempt);
  if (why) await giveUp(attempt, 'failed', why);
  return !why;
}

async function whyOverBudget({ services, reply, channel: { network, workspaceId } }: Attempt) {
  if (!isBilled(network)) return undefined;
  const passed = await chargePost(services, workspaceId, replyCost(network, reply.id, reply.text));
  return (
    passed &&
    `${NETWORK_NAMES[network].short} charges us for every reply. ${whyNoRoom(services, network, passed)}`
  );
}

async function call(attempt: Attempt): Promise<void> {
  const { services, reply, channel, outgoing } = attempt;
  const { clock, log } = services;
  // Set for as long as a call may have had its effect.
  let calledAt: Date | undefined;
  try {
    const sent = await withInbox(services, channel, async (inbox, account) => {
      await spendAction(services, channel, inbox);
      outgoing.draftId = await inbox.draftReply?.(account, outgoing, clock());
      const intent = {
        draftId: outgoing.draftId,
        intentAt: clock(),
        dueAt: after(clock(), LEASE),
        problem: null,
      };
      if (!(await updateOwnReply(attempt, { ...intent, attempts: reply.attempts + 1 }))) return undefined;
      calledAt = intent.intentAt;
      return inbox.reply(account, outgoing, calledAt).catch((error: unknown) => {
        if (error instanceof NoInboxAccess || hasRemedy(error, 'retry', 'reconnect', 'rejected'))
          calledAt = undefined;
        throw error;
      });
    });
    if (sent)
      await withWorkspaceLock(services, reply.workspaceId, (inner) =>
        recordSent(inner, reply, sent.remoteId, clock()),
      );
  } catch (error) {
    const isOfNetwork = error instanceof NetworkError || error instanceof NoInboxAccess;
    log.warn(
      { ...causeOf(error), reply: reply.id, network: channel.network },
      'A reply did not go out at once',
    );
    const problem = isOfNetwork ? error.message : describeFault(error);

    if (calledAt) await lookUpReply(attempt, calledAt, problem);
    else if (error instanceof NoInboxAccess || hasRemedy(error, 'reconnect', 'rejected')) {
      // After a call without an answer, the refusal may only mean that the first one went through.
      await giveUp(attempt, reply.lookups > 0 ? 'unconfirmed' : 'failed', problem);
    } else
      await retryLater(
        attempt,
        reply.attempts + 1,
        problem,
        error instanceof NetworkError ? error.waitMs : undefined,
      );
  }
}
