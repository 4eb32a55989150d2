import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { GenerationRequest } from '../../../contract/generation.ts';
import type { Shift } from '../../../domain/facts/shift-days.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import type { Brief, Plan } from '../../../domain/planning/brief.ts';
import type { Occasion } from '../../../domain/planning/occasions.ts';
import { WORDING_STATES, type RunStop } from '../../../domain/planning/runs.ts';
import { PHASES, type Flag, type Idea, type PosterCopy } from '../../../domain/writing/idea.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { idList, instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { authorId } from '../identity/tables.ts';
import { products, type Product } from '../products/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** What the user typed and picked. */
export type StoredBrief = Brief & Pick<GenerationRequest, 'productIds' | 'photos'> & { plan: Plan };

export const runs = pgTable(
  'runs',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    campaignId: uuid(),
    authorId: authorId(),
    // Whether it appears in the list of runs. One made by generate-posts does not.
    listed: boolean().notNull(),
    brief: jsonb().$type<StoredBrief>().notNull(),
    idempotencyKey: text(),
    // Empty until the brief is read.
    topicIds: idList(),
    // Its hours were not picked by a person, so each may be fitted to its topic.
    fitsHours: boolean().notNull().default(false),
    pictures: jsonb()
      .$type<Pick<GenerationRequest, 'mediaOption' | 'selectedMedia' | 'aiPictures'>>()
      .notNull(),
    // False when it was asked for without the `publish` scope, since products show on the shop page.
    keepsProducts: boolean().notNull().default(true),
    useTemplates: boolean().notNull().default(false),
    // It uses the templates only because the model is down, so it costs no allowance.
    isFallback: boolean().notNull().default(false),
    allowRepeats: boolean().notNull().default(false),
    writing: boolean().notNull().default(false),
    stop: jsonb().$type<RunStop>(),
    outageAt: instant(),
    // In the model's tokens.
    inputUsed: integer().notNull().default(0),
    outputUsed: integer().notNull().default(0),
    createdAt: instant().notNull(),
    touchedAt: instant().notNull(),
  },
  (table) => [
    index('runs_latest').on(table.workspaceId, table.createdAt),
    uniqueIndex('runs_idempotency').on(table.workspaceId, table.idempotencyKey),
  ],
);
export type Run = typeof runs.$inferSelect;

const runId = () => parentId(() => runs.id);

export const topics = pgTable(
  'topics',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    runId: runId(),
    facts: jsonb().$type<Topic>().notNull(),
    // The only files that its posts may show.
    mediaIds: idList(),
    productId: uuid().references(() => products.id, { onDelete: 'set null' }),
    // A copy of the product, to detect later changes to it.
    productSeen: jsonb().$type<Pick<Product, 'name' | 'price' | 'mediaIds'>>(),
    // The product came from this brief, so a correction of the topic corrects it too.
    madeProduct: boolean().notNull().default(false),
  },
  (table) => [index('topics_run').on(table.runId), index('topics_product').on(table.productId)],
);
export type TopicRow = typeof topics.$inferSelect;

/** The facts that an idea was written with, by name, in the words used. */
export type StatedFacts = Record<string, string>;

/** A run's plan, with one row for each post. Rows are filled in as they are written, so a run can resume anywhere. */
export const ideas = pgTable(
  'ideas',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    runId: runId(),
    position: integer().notNull(),
    topicIds: idList(),
    // How many earlier ideas have its topic.
    turn: integer().notNull().default(0),
    phase: text({ enum: PHASES }),
    occasion: jsonb().$type<Occasion>(),
    plan: jsonb().$type<Idea>(),
    poster: jsonb().$type<PosterCopy>(),
    stated: jsonb().$type<StatedFacts>(),
    // Set when its sale was moved and its texts still have the old dates.
    shift: jsonb().$type<Shift>(),
    // It has been written and charged for once, so writing it again after a correction is free.
    delivered: boolean().notNull().default(false),
  },
  (table) => [index('ideas_run').on(table.runId, table.position)],
);
export type IdeaRow = typeof ideas.$inferSelect;

/** An idea's wording for one network. */
export const generatedPosts = pgTable(
  'generated_posts',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    runId: runId(),
    ideaId: parentId(() => ideas.id),
    network: text({ enum: NETWORKS }).notNull(),
    state: text({ enum: WORDING_STATES }).notNull(),
    text: text().notNull().default(''),
    // The day from which its "today" and "tomorrow" count.
    writtenFor: text(),
    // During an edit, the last version of the text whose figures matched the poster and the other wordings.
    agreedText: text(),
    flags: jsonb().$type<Flag[]>().notNull().default([]),
    repeat: boolean().notNull().default(false),
    // Null for the templates.
    model: text(),
    edited: boolean().notNull().default(false),
    mediaIds: idList(),
    // The user chose them, so a rewrite leaves them alone.
    ownMedia: boolean().notNull().default(false),
    channelIds: idList(),
    options: jsonb().$type<PostOptions>().notNull().default({}),
    // It lacks a video or a choice that its network requires.
    incomplete: boolean().notNull().default(false),
    // Why it could not be written, or scheduled.
    problem: text(),
    // The wording whose id the saved post carries, when several were saved as one post.
    savedWith: uuid(),
    suggestedAt: instant().notNull(),
    scheduledAt: instant().notNull(),
  },
  (table) => [
    index('generated_posts_run').on(table.runId, table.state),
    index('generated_posts_idea').on(table.ideaId),
  ],
);
export type Wording = typeof generatedPosts.$inferSelect;
