import { and, eq, inArray, sql } from 'drizzle-orm';
import type { InboxItem, InboxReply } from '../../../contract/inbox.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { Actor } from '../access/actor.ts';
import { listEverConnected } from '../channels/channels.ts';
import { users } from '../identity/tables.ts';
import { mediaAddress } from '../media/media.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { otherAnswerer } from './answering.ts';
import { allows } from './change-item.ts';
import { getItem } from './items.ts';
import { blockOf, loadSenders, privateWay, publicWay, type Situation, type Way } from './replies/ways.ts';
import { inboxPosts, inboxReplies, type Item, type Reply } from './tables.ts';

const POST_OPENING = 200;

export async function viewItem(services: Services, actor: Actor, id: string): Promise<InboxItem> {
  return onlyRow(await viewItems(services, actor, [await getItem(services.db, actor, id)]));
}

/** It takes the same few queries however many items there are. */
export async function viewItems(services: Services, actor: Actor, items: Item[]): Promise<InboxItem[]> {
  if (items.length === 0) return [];
  const { db, clock } = services;
  const [accounts, allReplies, postOf, senderOf] = await Promise.all([
    listEverConnected(db, actor.workspace.id),
    db
      .select()
      .from(inboxReplies)
      .where(inArray(inboxReplies.itemId, idsOf(items)))
      .orderBy(inboxReplies.writtenAt),
    loadPosts(db, items),
    loadSenders(db, items),
  ]);
  const repliesOf = groupBy(allReplies, ({ itemId }) => itemId);
  const answerers = items.map((item) => otherAnswerer(item, actor, clock()));
  const nameOf = await loadNames(db, [...answerers, ...allReplies.map(({ authorId }) => authorId)]);

  return items.flatMap((item, at) => {
    const channel = accounts.find(({ id }) => id === item.channelId);
    if (!channel) return [];
    const { id, network, channelId, sandbox, kind } = item;
    const [replies, sender] = [repliesOf.get(id) ?? [], senderOf(item)];
    return {
      id,
      network,
      channelId,
      sandbox,
      kind,
      text: item.text,
      attachment: item.attachment,
      state: item.state,
      asks: item.asks,
      edited: item.edited,
      hidden: item.hidden,
      liked: item.liked,
      url: item.url,
      ...abilitiesIn(services, { item, channel, replies, lastMessageAt: sender?.lastMessageAt }),
      account: channel.name,
      author: item.authorName ?? sender?.name ?? null,
      conversation: hashToken(
        [channelId, item.threadId, kind === 'message' ? '' : (item.authorId ?? id)].join(),
      ),
      writtenAt: item.writtenAt.toISOString(),
      post: postOf(item),
      replies: replies
        .filter(({ deleted }) => !deleted)
        .map((reply) => toReplyView(reply, nameOf(reply.authorId))),
      answering: nameOf(answerers[at] ?? null),
    };
  });
}

function abilitiesIn(services: Services, situation: Situation): Pick<InboxItem, 'can' | 'whyNoReply'> {
  const { item, channel } = situation;
  const privately = privateWay(services, situation);
  const inPublic = item.kind === 'message' ? undefined : publicWay(services, situation);
  const usual = inPublic ?? privately;
  const isUsable = !blockOf(services, channel);
  return {
    can: {
      reply: inPublic ? toWayView(inPublic) : null,
      replyPrivately: toWayView(privately),
      like: isUsable && allows(item, 'like'),
      hide: isUsable && allows(item, 'hide'),
    },
    whyNoReply: 'why' in usual && 'why' in privately ? usual.why : null,
  };
}

const toWayView = (way: Way) => ('why' in way ? null : { until: way.until?.toISOString() ?? null });

function toReplyView(
  { id, text, state, problem, source, writtenAt, ...reply }: Reply,
  by: string | null,
): InboxReply {
  return {
    id,
    text,
    private: reply.private,
    state,
    problem,
    by,
    automatic: source === 'automatic',
    writtenAt: writtenAt.toISOString(),
  };
}

async function loadNames(db: Db, ids: (string | null)[]) {
  const wanted = ids.filter((id) => id !== null);
  const found =
    wanted.length === 0
      ? []
      : await db.select({ id: users.id, name: users.fullName }).from(users).where(inArray(users.id, wanted));
  return (userId: string | null) => found.find(({ id }) => id === userId)?.name ?? null;
}

async function loadPosts(db: Db, items: Item[]) {
  const elsewhere = items.filter(({ deliveryId }) => !deliveryId);
  const { id, channelId, remoteId, text, url, pictureUrl } = inboxPosts;
  const [ours, others] = await Promise.all([
    db
      .select({
        deliveryId: deliveries.id,
        id: posts.id,
        coverId: posts.coverId,
        url: deliveries.url,
        text: sql<string>`left(${deliveryText}, ${POST_OPENING})`,
      })
      .from(deliveries)
      .innerJoin(posts, eq(posts.id, deliveries.postId))
      .where(
        inArray(
          deliveries.id,
          items.flatMap(({ deliveryId }) => deliveryId ?? []),
        ),
      ),
    db
      .select({
        id,
        channelId,
        remoteId,
        url,
        pictureUrl,
        text: sql<string | null>`left(${text}, ${POST_OPENING})`,
      })
      .from(inboxPosts)
      .where(
        and(
          inArray(
            channelId,
            elsewhere.map((item) => item.channelId),
          ),
          inArray(
            remoteId,
            elsewhere.flatMap(({ remotePostId }) => remotePostId ?? []),
          ),
        ),
      ),
  ]);

  return (item: Item): InboxItem['post'] => {
    const own = ours.find(({ deliveryId }) => deliveryId === item.deliveryId);
    if (own) {
      const thumbnailUrl = own.coverId && mediaAddress(item.workspaceId, own.coverId, 'thumbnail');
      return { id: own.id, text: own.text, url: own.url, thumbnailUrl };
    }
    if (!item.remotePostId) return null;
    const other = others.find(
      (post) => post.channelId === item.channelId && post.remoteId === item.remotePostId,
    );
    const thumbnailUrl = other?.pictureUrl
      ? `/api/inbox/posts/${other.id}/picture?workspace=${item.workspaceId}`
      : null;
    return { id: null, text: other?.text ?? '', url: other?.url ?? null, thumbnailUrl };
  };
}
