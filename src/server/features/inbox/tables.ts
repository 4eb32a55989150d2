import { isNotNull, isNull, sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { ATTACHMENTS, ITEM_KINDS, ITEM_STATES, REPLY_STATES } from '../../../domain/inbox/item.ts';
import { QUESTIONS } from '../../../domain/inbox/questions.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import type { Entry, InboxCursor } from '../../integrations/networks/inbox.ts';
import { channels } from '../channels/tables.ts';
import { authorId } from '../identity/tables.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

const channelId = () => parentId(() => channels.id);

/**
 * A visitor's comment, mention or message. Once it is `gone`, it is out of the list and says nothing of the
 * visitor, but the row stays so that questions and the time to answer them can still be counted.
 */
export const inboxItems = pgTable(
  'inbox_items',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    channelId: channelId(),
    network: text({ enum: NETWORKS }).notNull(),
    sandbox: boolean().notNull(),
    kind: text({ enum: ITEM_KINDS }).notNull(),
    // Both are null for a message, and on a post that was made elsewhere.
    postId: uuid().references(() => posts.id, { onDelete: 'set null' }),
    deliveryId: uuid().references(() => deliveries.id, { onDelete: 'set null' }),
    asks: text({ enum: QUESTIONS }).array().notNull(),
    state: text({ enum: ITEM_STATES }).notNull(),
    // Its part of the list: buyers' open questions, then other open items, then the rest.
    urgency: smallint()
      .notNull()
      .generatedAlwaysAs(sql`case when state <> 'open' then 0 when asks = '{}' then 1 else 2 end`),
    writtenAt: instant().notNull(),
    // When the first answer reached the network.
    answeredAt: instant(),
    // `unlisted` is a comment that its post's list no longer has, which most likely means deleted.
    gone: text({ enum: ['deleted', 'unlisted', 'disconnected', 'expired'] }),
    // Outlives `remoteId`, so that an item which is read again is not counted twice.
    remoteHash: text(),

    // The rest is emptied when it is gone.
    remoteId: text().notNull(),
    threadId: text().notNull(),
    remotePostId: text(),
    authorId: text(),
    authorName: text(),
    text: text().notNull(),
    attachment: text({ enum: ATTACHMENTS }),
    url: text(),
    refuses: text().array().$type<NonNullable<Entry['refuses']>>().notNull(),
    edited: boolean().notNull().default(false),
    hidden: boolean().notNull().default(false),
    liked: boolean().notNull().default(false),
    // When its words, and when `hidden` and `liked`, were last known to be true. Older news is ignored.
    textAt: instant().notNull(),
    flagsAt: instant().notNull(),
    answeringBy: authorId(),
    answeringUntil: instant(),
  },
  (table) => [
    uniqueIndex('inbox_items_remote').on(table.channelId, table.remoteHash),
    index('inbox_items_list')
      .on(table.workspaceId, table.urgency, table.writtenAt, table.id)
      .where(isNull(table.gone)),
    index('inbox_items_written').on(table.workspaceId, table.writtenAt),
    index('inbox_items_thread')
      .on(table.channelId, table.threadId, table.writtenAt)
      .where(isNull(table.gone)),
    index('inbox_items_remote_post')
      .on(table.channelId, table.remotePostId)
      .where(isNotNull(table.remotePostId)),
    index('inbox_items_post').on(table.postId).where(isNotNull(table.postId)),
    index('inbox_items_delivery').on(table.deliveryId).where(isNotNull(table.deliveryId)),
    index('inbox_items_expiry').on(table.network, table.writtenAt).where(isNotNull(table.remoteHash)),
    index('inbox_items_answering').on(table.answeringBy).where(isNotNull(table.answeringBy)),
  ],
);

export type Item = typeof inboxItems.$inferSelect;

/** What the account wrote in answer, through us or in the network's own app. */
export const inboxReplies = pgTable(
  'inbox_replies',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    channelId: channelId(),
    // Null on one that was read from the network before the item that it answers, or that answers none.
    itemId: uuid().references(() => inboxItems.id, { onDelete: 'cascade' }),
    source: text({ enum: ['teammate', 'automatic', 'network'] }).notNull(),
    authorId: authorId(),
    text: text().notNull(),
    private: boolean().notNull(),
    state: text({ enum: REPLY_STATES }).notNull(),
    problem: text(),
    remoteId: text(),
    threadId: text().notNull(),
    // The network's id of what it answers, where that is known.
    answers: text(),
    // It was deleted on the network, or its item is gone. The row stays so that its keys still prevent a repeat.
    deleted: boolean().notNull().default(false),
    idempotencyKey: text(),
    // On an automatic reply, a hash of the account, the person, and the post or the day.
    onceKey: text(),
    // When a worker should next look: null if never, and the lease's end while one is at it.
    dueAt: instant(),
    leaseId: uuid(),
    attempts: integer().notNull().default(0),
    // The network's unpublished draft of it, where a network has those.
    draftId: text(),
    // Set before the irreversible call, and cleared only on proof that it had no effect.
    intentAt: instant(),
    lookups: integer().notNull().default(0),
    writtenAt: instant().notNull(),
  },
  (table) => [
    index('inbox_replies_item').on(table.itemId),
    index('inbox_replies_thread').on(table.channelId, table.threadId),
    index('inbox_replies_written').on(table.workspaceId, table.writtenAt),
    index('inbox_replies_due').on(table.dueAt).where(isNotNull(table.dueAt)),
    uniqueIndex('inbox_replies_remote').on(table.channelId, table.remoteId),
    uniqueIndex('inbox_replies_idempotency').on(table.workspaceId, table.idempotencyKey),
    uniqueIndex('inbox_replies_once').on(table.onceKey),
  ],
);

export type Reply = typeof inboxReplies.$inferSelect;

/** A commented post as its network describes it, which is shown for a post that was made elsewhere. */
export const inboxPosts = pgTable(
  'inbox_posts',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    channelId: channelId(),
    remoteId: text().notNull(),
    text: text(),
    url: text(),
    pictureUrl: text(),
    // A small WebP in base64. It is kept because the network's address runs out.
    thumbnail: text(),
  },
  (table) => [uniqueIndex('inbox_posts_remote').on(table.channelId, table.remoteId)],
);

/** A deletion or a hiding that may have come before the comment itself. It is kept for a few days. */
export const inboxEarlyChanges = pgTable(
  'inbox_early_changes',
  {
    workspaceId: workspaceId(),
    channelId: channelId(),
    remoteHash: text().notNull(),
    change: text({ enum: ['deleted', 'hidden', 'shown'] }).notNull(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.channelId, table.remoteHash] })],
);

/** How far a channel's inbox has been read, and when to read it next. */
export const inboxReadings = pgTable(
  'inbox_readings',
  {
    channelId: channelId().primaryKey(),
    workspaceId: workspaceId(),
    // False on a network that bills for reading, until an editor chooses it.
    wanted: boolean().notNull(),
    // What was written before this is a backlog, of which nobody is told.
    since: instant().notNull(),
    cursor: jsonb().$type<InboxCursor>().notNull().default({}),
    dueAt: instant().notNull(),
    // The end of a wait that the network asked for, which even a refresh obeys.
    notBefore: instant(),
    // One process at a time reads a channel.
    leasedUntil: instant(),
    failures: integer().notNull().default(0),
    noAccess: boolean().notNull().default(false),
    problem: text(),
    readAt: instant(),
    subscribedAt: instant(),
  },
  (table) => [index('inbox_readings_due').on(table.dueAt)],
);

/** A workspace has a row here for as long as its price questions are answered automatically. */
export const autoAnswers = pgTable('auto_answers', {
  workspaceId: workspaceId().primaryKey(),
  since: instant().notNull(),
});
