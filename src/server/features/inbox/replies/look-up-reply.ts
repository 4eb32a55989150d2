import { and, eq, inArray, isNotNull, ne, or } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { after, HOUR, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { hasRemedy, NetworkError } from '../../../integrations/networks/outcome.ts';
import { channels } from '../../channels/tables.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { recordBilled } from '../reading/read-inbox.ts';
import { inboxReplies } from '../tables.ts';
import { causeOf, withInbox } from '../with-inbox.ts';
import { giveUp, recordSent, retryLater, updateOwnReply, type Attempt } from './end-reply.ts';

// No network promises that a new reply shows in its lists at once.
const LOOKUP_WAITS = [5 * SECOND, 15 * SECOND, MINUTE, 2 * MINUTE];
const UNANSWERED_WAIT = 5 * MINUTE;
const UNANSWERED_LIMIT = HOUR;

/** Settles a call whose outcome is not known. Not finding the reply proves nothing, so in the end a person decides. */
export async function lookUpReply(attempt: Attempt, calledAt: Date, problem: string): Promise<void> {
  const { services, reply, channel, outgoing } = attempt;
  const { clock, log } = services;
  let wait = LOOKUP_WAITS[reply.lookups];
  try {
    const { remoteIds, safeToRepeat, billed } = await withInbox(services, channel, (inbox, account) =>
      inbox.findReply(account, outgoing, calledAt, clock()),
    );
    await recordBilled(services, channel, billed);
    if (remoteIds.length > 0 && (await recordIfOurs(attempt, remoteIds, calledAt))) return;
    if (safeToRepeat && remoteIds.length === 0 && reply.lookups > 0)
      return await retryLater(attempt, Math.max(1, reply.attempts), problem);
  } catch (error) {
    log.warn({ ...causeOf(error), reply: reply.id }, 'Looking for a reply failed');
    // A look that got no answer is no reason to trouble a person yet.
    if (!hasRemedy(error, 'rejected') && clock() < after(calledAt, UNANSWERED_LIMIT))
      wait = Math.max(wait ?? UNANSWERED_WAIT, (error instanceof NetworkError && error.waitMs) || 0);
  }

  if (wait === undefined) {
    const name = NETWORK_NAMES[channel.network].short;
    await giveUp(
      attempt,
      'unconfirmed',
      `${problem} We could not find the reply on ${name}, and will not risk sending it twice.`,
    );
  } else
    await updateOwnReply(attempt, {
      dueAt: after(clock(), wait),
      leaseId: null,
      lookups: reply.lookups + 1,
      problem,
    });
}

/** None is taken while another call with the same text, from any workspace, is open and could account for it. */
function recordIfOurs(
  { services: outer, reply, channel }: Attempt,
  remoteIds: string[],
  calledAt: Date,
): Promise<boolean> {
  return withWorkspaceLock(outer, reply.workspaceId, async (services) => {
    const isOpenRival = and(
      eq(inboxReplies.threadId, reply.threadId),
      eq(inboxReplies.state, 'sending'),
      isNotNull(inboxReplies.intentAt),
      eq(inboxReplies.text, reply.text),
      eq(inboxReplies.private, reply.private),
    );
    const others = await services.db
      .select({ remoteId: inboxReplies.remoteId })
      .from(inboxReplies)
      .innerJoin(channels, eq(channels.id, inboxReplies.channelId))
      .where(
        and(
          eq(channels.network, channel.network),
          eq(channels.remoteId, channel.remoteId),
          ne(inboxReplies.id, reply.id),
          ne(inboxReplies.source, 'network'),
          or(isOpenRival, inArray(inboxReplies.remoteId, remoteIds)),
        ),
      );
    const free = remoteIds.filter((id) => !others.some(({ remoteId }) => remoteId === id));
    const [ours] = free;
    if (!ours || free.length <= others.filter(({ remoteId }) => remoteId === null).length) return false;
    await recordSent(services, reply, ours, calledAt);
    return true;
  });
}
