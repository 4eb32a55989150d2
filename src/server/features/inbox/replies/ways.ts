import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { inboxRulesOf, replyLength, replyLimitOf } from '../../../../domain/networks/inbox.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { after, DAY, HOUR } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import { badInput, conflict, type AppError } from '../../../infra/errors.ts';
import { needsReconnect, type Channel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { isListed } from '../items.ts';
import { inboxItems, type Item, type Reply } from '../tables.ts';

/** An item with what decides how it can be answered. */
export interface Situation {
  item: Item;
  channel: Channel;
  replies: Pick<Reply, 'private' | 'state'>[];
  /** For a message, when its sender last wrote. */
  lastMessageAt: Date | undefined;
}

/** A way of answering that is open, or the refusal that it would meet. */
export type Way = { until: Date | null } | { code: string; why: string };

export function publicWay(services: Services, { item, channel }: Situation): Way {
  const refused = `${nameOf(item)} does not let Chapisha reply to this one. Answer it there.`;
  return (
    blockOf(services, channel) ??
    (item.refuses.includes('reply') ? { code: 'cannot_reply', why: refused } : { until: null })
  );
}

/** The answer to a message, or the one private reply to a comment. */
export function privateWay(services: Services, { item, channel, replies, lastMessageAt }: Situation): Way {
  const name = nameOf(item);
  const rules = inboxRulesOf(item.network)?.messages;
  if (!rules) return { code: 'no_private_replies', why: `${name} has no private replies.` };
  const block = blockOf(services, channel);
  if (block) return block;
  const within = (until: Date, why: string) =>
    services.clock() < until ? { until } : { code: 'window_closed', why };

  if (item.kind === 'message') {
    if (item.refuses.includes('reply'))
      return {
        code: 'cannot_reply',
        why: `Another app is handling this conversation. Answer it on ${name}.`,
      };
    return within(
      after(lastMessageAt ?? item.writtenAt, rules.windowHours * HOUR),
      `${name} lets Chapisha answer only within ${rules.windowHours} hours of a person's last message. Answer it on ${name}.`,
    );
  }
  if (replies.some((reply) => reply.private && reply.state !== 'failed'))
    return {
      code: 'already_replied_privately',
      why: `${name} allows one private reply to a comment, until the person answers it.`,
    };
  if (item.refuses.includes('privateReply'))
    return { code: 'cannot_reply', why: `${name} does not allow a private reply to this one.` };
  return within(
    after(item.writtenAt, rules.privateReplyDays * DAY),
    `${name} allows a private reply only within ${rules.privateReplyDays} days of a comment.`,
  );
}

/** Why nothing at all can be done through this account. */
export function blockOf({ networks }: Services, channel: Channel) {
  if (needsReconnect(networks, channel))
    return { code: 'reconnect', why: `Reconnect ${channel.name} in My Platforms first.` };
  if (channel.heldByPlan) return { code: 'held_by_plan', why: `The plan has no room for ${channel.name}.` };
  return undefined;
}

/** Why this reply must not be sent, if there is a reason. */
export function refusalOf(
  services: Services,
  situation: Situation,
  text: string,
  isPrivate: boolean,
): AppError | undefined {
  const way = isPrivate ? privateWay(services, situation) : publicWay(services, situation);
  if ('why' in way) return conflict(way.code, way.why);

  const { item } = situation;
  const limit = replyLimitOf(item.network, isPrivate);
  const length = limit ? replyLength(item.network, limit, text) : 0;
  if (!limit || length <= limit.max) return undefined;
  const unit = limit.counts === 'bytes' ? 'bytes (an emoji takes about four)' : 'characters';
  return badInput(
    'too_long',
    `${nameOf(item)} allows ${limit.max.toLocaleString('en')} ${unit} in a ${isPrivate ? 'message' : 'reply'}, and this one has ${length.toLocaleString('en')}.`,
  );
}

/** Gives a function that finds when the sender of one of these messages last wrote, and their name. */
export async function loadSenders(db: Db, items: Item[]) {
  const messages = items.filter(({ kind }) => kind === 'message');
  const { channelId, threadId, authorName, writtenAt } = inboxItems;
  const senders =
    messages.length === 0
      ? []
      : await db
          .select({
            channelId,
            threadId,
            lastMessageAt: sql`max(${writtenAt})`.mapWith(writtenAt),
            // A webhook gives no name, but an earlier reading may have.
            name: sql<
              string | null
            >`(array_remove(array_agg(${authorName} order by ${desc(writtenAt)}), null))[1]`,
          })
          .from(inboxItems)
          .where(
            and(
              inArray(channelId, [...new Set(messages.map((item) => item.channelId))]),
              inArray(
                threadId,
                messages.map((item) => item.threadId),
              ),
              eq(inboxItems.kind, 'message'),
              isListed,
            ),
          )
          .groupBy(channelId, threadId);
  return (item: Item) =>
    senders.find((one) => one.channelId === item.channelId && one.threadId === item.threadId);
}

const nameOf = ({ network }: Item) => NETWORK_NAMES[network].short;
