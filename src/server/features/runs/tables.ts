import { isNotNull, sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { GenerationRequest } from '../../../contract/generation.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { SLOT_STATES, type RunStop } from '../../../domain/runs.ts';
import type { Commission, Flag, Idea } from '../../../domain/writing/idea.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { authorId } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const runs = pgTable(
  'runs',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    campaignId: uuid(),
    authorId: authorId(),
    // False for a call of generate-posts, whose caller holds the posts.
    listed: boolean().notNull(),
    commission: jsonb().$type<Commission>().notNull(),
    pictures: jsonb()
      .$type<Pick<GenerationRequest, 'mediaOption' | 'selectedMedia' | 'aiPictures'>>()
      .notNull(),
    useTemplates: boolean().notNull().default(false),
    // Its templates stand in for a model that is down, and cost no allowance.
    standsIn: boolean().notNull().default(false),
    allowRepeats: boolean().notNull().default(false),
    // When a worker should next look: null unless it is being written, and the lease's end while one is at it.
    dueAt: instant(),
    leaseId: uuid(),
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
    index('runs_due').on(table.dueAt).where(isNotNull(table.dueAt)),
  ],
);
export type Run = typeof runs.$inferSelect;

const ids = () =>
  uuid()
    .array()
    .notNull()
    .default(sql`'{}'`);

/** A run's plan, a row to a post. Each is filled in as it is written, which is all that resuming needs. */
export const generatedPosts = pgTable(
  'generated_posts',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    runId: uuid()
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    network: text({ enum: NETWORKS }).notNull(),
    // Counted on its network.
    position: integer().notNull(),
    state: text({ enum: SLOT_STATES }).notNull(),
    idea: jsonb().$type<Idea>().notNull(),
    text: text().notNull().default(''),
    flags: jsonb().$type<Flag[]>().notNull().default([]),
    repeat: boolean().notNull().default(false),
    // Null for the templates.
    model: text(),
    edited: boolean().notNull().default(false),
    mediaIds: ids(),
    // The user chose them, so a rewrite leaves them alone.
    ownMedia: boolean().notNull().default(false),
    channelIds: ids(),
    options: jsonb().$type<PostOptions>().notNull().default({}),
    // It lacks a video or a choice that its network requires.
    incomplete: boolean().notNull().default(false),
    // Why it could not be written, or scheduled.
    problem: text(),
    suggestedAt: instant().notNull(),
    scheduledAt: instant().notNull(),
  },
  (table) => [index('generated_posts_run').on(table.runId, table.network, table.position)],
);
export type Slot = typeof generatedPosts.$inferSelect;
