import { and, eq, gt, lte, ne, notExists, or, sql } from 'drizzle-orm';
import { after, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { OutgoingReply } from '../../../integrations/networks/inbox.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { recordEvent } from '../../events/record-event.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { inConversationOf } from '../items.ts';
import { markAnswered } from '../mark-answered.ts';
import { inboxItems, inboxReplies, type Reply } from '../tables.ts';

const RETRY_WAITS = [10 * SECOND, 30 * SECOND, MINUTE, 3 * MINUTE, 10 * MINUTE, 30 * MINUTE];
const LONGEST_WAIT = 60 * MINUTE;
const IN_DOUBT = 'Chapisha was restored from a backup, and this reply may have gone out after that was made.';

/** One turn at a reply, under its lease. */
export interface Attempt {
  services: Services;
  reply: Reply;
  channel: NetworkChannel;
  outgoing: OutgoingReply;
}

/** The network has it, which is true whoever holds the lease. The caller holds the workspace's lock. */
export async function recordSent(
  services: Services,
  reply: Reply,
  remoteId: string | null,
  at: Date,
): Promise<void> {
  const { db } = services;
  if (remoteId) {
    // Its echo may have come first, and been taken for another reply.
    const echo = and(
      eq(inboxReplies.channelId, reply.channelId),
      eq(inboxReplies.remoteId, remoteId),
      ne(inboxReplies.id, reply.id),
    );
    await db.delete(inboxReplies).where(and(echo, eq(inboxReplies.source, 'network')));
    await db.update(inboxReplies).set({ remoteId: null }).where(echo);
  }
  await db
    .update(inboxReplies)
    .set({ state: 'sent', problem: null, dueAt: null, leaseId: null, remoteId: remoteId ?? undefined })
    .where(eq(inboxReplies.id, reply.id));
  const [item] = await db
    .select()
    .from(inboxItems)
    .where(sql`${inboxItems.id} = ${reply.itemId}`);
  if (!item) return;
  const earlierOpen = and(
    inConversationOf(item),
    eq(inboxItems.state, 'open'),
    lte(inboxItems.writtenAt, item.writtenAt),
  );
  // Nobody has read what the person wrote before a question that was answered automatically.
  const also = reply.source === 'automatic' ? undefined : earlierOpen;
  await markAnswered(services, or(eq(inboxItems.id, item.id), also), at);
}

/** For a call that surely had no effect. */
export async function retryLater(
  attempt: Attempt,
  attempts: number,
  problem: string,
  askedWait = 0,
): Promise<void> {
  const wait = RETRY_WAITS[attempts - 1];
  if (wait === undefined || askedWait > LONGEST_WAIT) return giveUp(attempt, 'failed', problem);
  const dueAt = after(attempt.services.clock(), Math.max(wait, askedWait));
  // The next call gets its own round of looks. The one that is left says that an earlier call was lost.
  const lookups = Math.min(attempt.reply.lookups, 1);
  await updateOwnReply(attempt, { attempts, lookups, dueAt, problem, intentAt: null, leaseId: null });
}

/** Opens the item again, and records an event from which its author is told. */
export function giveUp(attempt: Attempt, state: 'failed' | 'unconfirmed', problem: string): Promise<void> {
  const { id: replyId, workspaceId } = attempt.reply;
  return withWorkspaceLock(attempt.services, workspaceId, async (services) => {
    const end = {
      state,
      problem,
      dueAt: null,
      leaseId: null,
      intentAt: state === 'failed' ? null : undefined,
    };
    if (!(await updateOwnReply({ ...attempt, services }, end))) return;
    await reopen(services.db, attempt.reply);
    await recordEvent(services, workspaceId, { type: 'inbox.reply_stopped', data: { replyId } });
  });
}

/** For an automatic reply that is no longer wanted. It leaves no trace. */
export function dropReply(attempt: Attempt): Promise<void> {
  return withWorkspaceLock(attempt.services, attempt.reply.workspaceId, async (services) => {
    if (!(await updateOwnReply({ ...attempt, services }, { state: 'failed' }))) return;
    await reopen(services.db, attempt.reply);
    await services.db.delete(inboxReplies).where(eq(inboxReplies.id, attempt.reply.id));
  });
}

/** After a restore, a reply that was waiting may since have gone out, so none is sent. */
export async function doubtRestoredReplies(db: Db): Promise<void> {
  const doubted = await db
    .update(inboxReplies)
    .set({
      state: 'unconfirmed',
      problem: IN_DOUBT,
      dueAt: null,
      leaseId: null,
      intentAt: sql`coalesce(${inboxReplies.intentAt}, ${inboxReplies.writtenAt})`,
    })
    .where(eq(inboxReplies.state, 'sending'))
    .returning();
  for (const reply of doubted) await reopen(db, reply);
}

/** Says whether this attempt still had the lease. Without it, nothing is written. */
export async function updateOwnReply(
  { services, reply }: Attempt,
  changes: Partial<Reply>,
): Promise<boolean> {
  const updated = await services.db
    .update(inboxReplies)
    .set(changes)
    .where(and(eq(inboxReplies.id, reply.id), sql`${inboxReplies.leaseId} = ${reply.leaseId}`))
    .returning({ id: inboxReplies.id });
  return updated.length > 0;
}

/** Opens the reply's item again, unless another answer is on its way or has followed it. */
async function reopen(db: Db, { itemId, writtenAt }: Reply): Promise<void> {
  const { state } = inboxReplies;
  const otherAnswer = db
    .select({ id: inboxReplies.id })
    .from(inboxReplies)
    .where(
      and(
        eq(inboxReplies.itemId, inboxItems.id),
        or(eq(state, 'sending'), and(eq(state, 'sent'), gt(inboxReplies.writtenAt, writtenAt))),
      ),
    );
  await db
    .update(inboxItems)
    .set({ state: 'open' })
    .where(and(sql`${inboxItems.id} = ${itemId}`, eq(inboxItems.state, 'answered'), notExists(otherAnswer)));
}
