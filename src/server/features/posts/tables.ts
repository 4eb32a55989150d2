import { isNotNull, sql, type Column } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Stated } from '../../../domain/facts/stated.ts';
import { OUTLETS } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { POST_TYPES } from '../../../domain/planning/brief.ts';
import type { PosterWords } from '../../../domain/posters/design.ts';
import { APPROVALS, HISTORY_KINDS } from '../../../domain/posts/approval.ts';
import { DELIVERY_STATES, HOLDS, type LogEntry } from '../../../domain/posts/delivery.ts';
import { ANGLES, PHASES } from '../../../domain/writing/idea.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import type { Progress, Published } from '../../integrations/networks/publisher.ts';
import { channels } from '../channels/tables.ts';
import { authorId } from '../identity/tables.ts';
import { media } from '../media/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const awaitsApproval = ({ approval }: { approval: Column }) =>
  sql`${approval} in ('pending', 'changes')`;

export const posts = pgTable(
  'posts',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    text: text().notNull(),
    type: text({ enum: POST_TYPES }).notNull(),
    scheduledAt: instant().notNull(),
    // The first of its files, kept by `attach`, which spares the calendar a lookup for each tile.
    coverId: uuid().references(() => media.id, { onDelete: 'set null' }),
    idempotencyKey: text(),
    // These four are set on a generated post, and outlive its run.
    generatedPostId: uuid(),
    angle: text({ enum: ANGLES }),
    campaignId: uuid(),
    phase: text({ enum: PHASES }),
    // Counts changes of its content, time or state by a person, so that an edit made from an outdated copy is refused.
    version: integer().notNull().default(1),
    authorId: authorId(),
    // The key with which its author saved it.
    keyName: text(),
    // Null where none is needed. The deliveries' `approval` holds follow from it.
    approval: text({ enum: APPROVALS }),
    // The scheduled time that it last missed while unapproved, so that the notice of it is sent once.
    missedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('posts_schedule').on(table.workspaceId, table.scheduledAt),
    index('posts_cover').on(table.coverId).where(isNotNull(table.coverId)),
    index('posts_generated').on(table.generatedPostId).where(isNotNull(table.generatedPostId)),
    index('posts_campaign').on(table.campaignId).where(isNotNull(table.campaignId)),
    index('posts_unapproved').on(table.scheduledAt).where(awaitsApproval(table)),
    uniqueIndex('posts_idempotency').on(table.workspaceId, table.idempotencyKey),
  ],
);

export type Post = typeof posts.$inferSelect;

export const postId = () => parentId(() => posts.id);

export const postMedia = pgTable(
  'post_media',
  {
    postId: postId(),
    position: integer().notNull(),
    // Set on a file that belongs to one delivery's variant.
    deliveryId: uuid().references(() => deliveries.id, { onDelete: 'cascade' }),
    // Null once the file is deleted, so that the post is never sent without it unawares.
    mediaId: uuid().references(() => media.id, { onDelete: 'set null' }),
    // Set on a poster that must be redrawn with these words before it may go out.
    posterWords: jsonb().$type<PosterWords>(),
  },
  (table) => [
    primaryKey({ columns: [table.postId, table.position] }),
    index('post_media_file').on(table.mediaId),
    index('post_media_redraws').on(table.postId).where(isNotNull(table.posterWords)),
    index('post_media_variant').on(table.deliveryId).where(isNotNull(table.deliveryId)),
  ],
);

/** One post to one channel. Workers poll this table for due rows, and only `./deliveries` writes it. */
export const deliveries = pgTable(
  'deliveries',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    postId: postId(),
    network: text({ enum: OUTLETS }).notNull(),
    // Null on a draft that waits for an account.
    channelId: uuid().references(() => channels.id, { onDelete: 'cascade' }),
    sandbox: boolean().notNull(),
    // Null where the post's own text applies.
    ownText: text(),
    // The line with its order link, which was added under its text when it was sent.
    orderLine: text(),
    hasOwnMedia: boolean().notNull().default(false),
    options: jsonb().$type<PostOptions>().notNull().default({}),
    // The facts in its text and on its posters. Null if it has none, or was stored before they were recorded.
    stated: jsonb().$type<Stated>(),
    state: text({ enum: DELIVERY_STATES }).notNull(),
    holds: text({ enum: HOLDS })
      .array()
      .notNull()
      .default(sql`'{}'`),
    scheduledAt: instant().notNull(),
    // When a worker should next look: null if never, and the lease's end while one is at it.
    dueAt: instant(),
    leaseId: uuid(),
    attempts: integer().notNull().default(0),
    // Moves on with each step of an upload, so that only the network's own time counts as processing.
    attemptStartedAt: instant(),
    progress: jsonb().$type<Progress>().notNull().default({}),
    // Set before the irreversible call, and cleared only on proof that it had no effect.
    intentAt: instant(),
    lookups: integer().notNull().default(0),
    // The parts of a thread that are live, out of `partCount`.
    parts: jsonb().$type<Published[]>().notNull().default([]),
    partCount: integer().notNull().default(1),
    publishedAt: instant(),
    remoteId: text(),
    url: text(),
    problem: text(),
    warning: text(),
    log: jsonb().$type<LogEntry[]>().notNull().default([]),
  },
  (table) => [
    index('deliveries_due').on(table.network, table.dueAt).where(isNotNull(table.dueAt)),
    index('deliveries_turns').on(table.network, table.workspaceId, table.dueAt).where(isNotNull(table.dueAt)),
    index('deliveries_remote').on(table.remoteId).where(isNotNull(table.remoteId)),
    uniqueIndex('deliveries_post').on(table.postId, table.channelId),
    index('deliveries_channel').on(table.channelId, table.state),
    index('deliveries_workspace').on(table.workspaceId, table.state, table.scheduledAt),
  ],
);

/** The text that a delivery sends, in a query that joins its post. */
export const deliveryText = sql<string>`coalesce(${deliveries.ownText}, ${posts.text})`;

export type Delivery = typeof deliveries.$inferSelect;

/** A campaign has a row here for as long as it is paused. */
export const campaignPauses = pgTable('campaign_pauses', {
  campaignId: uuid().primaryKey(),
  workspaceId: workspaceId(),
});

/** A workspace has a row here for as long as its posting is paused. */
export const pauses = pgTable('pauses', {
  workspaceId: workspaceId().primaryKey(),
  since: instant().notNull(),
  byRestore: boolean().notNull().default(false),
});

/** A workspace has a row here for as long as all its posts need approval. */
export const approvalRules = pgTable('approval_rules', { workspaceId: workspaceId().primaryKey() });

/** A post's history and comments. Its creation is read from the post itself. */
export const postHistory = pgTable(
  'post_events',
  {
    postId: postId(),
    position: integer().notNull().generatedByDefaultAsIdentity(),
    kind: text({ enum: HISTORY_KINDS }).notNull(),
    authorId: authorId(),
    keyName: text(),
    // These two are set on what a client did, and outlive the link.
    linkId: uuid(),
    reviewer: text(),
    note: text(),
    // An edit that left what is sent as it was, and so made no new version for a client.
    sameContent: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.postId, table.position] })],
);
