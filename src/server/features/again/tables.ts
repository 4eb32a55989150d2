import { isNotNull } from 'drizzle-orm';
import { boolean, date, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Rule } from '../../../domain/posts/repeats.ts';
import { idList, instant, primaryId } from '../../infra/db/columns.ts';
import { authorId } from '../identity/tables.ts';
import { postId } from '../posts/tables.ts';
import { runs } from '../runs/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** A post that repeats, or is in the pool. A changed rule is a new row, so work begun under the old one is void. */
export const repeats = pgTable(
  'repeats',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    postId: postId().unique(),
    authorId: authorId(),
    rule: jsonb().$type<Rule>().notNull(),
    problem: text(),
    // When a worker should next look. Null once its last day has passed.
    dueAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('repeats_workspace').on(table.workspaceId),
    index('repeats_due').on(table.dueAt).where(isNotNull(table.dueAt)),
  ],
);
export type Repeat = typeof repeats.$inferSelect;

/** The causes of showings that nobody asked for one by one. */
export const UNASKED_CAUSES = ['repeat', 'pool', 'week'] as const;

/** A post that was made from another. */
export const showings = pgTable(
  'showings',
  {
    postId: postId().primaryKey(),
    workspaceId: workspaceId(),
    sourceId: postId(),
    cause: text({ enum: ['again', 'repeat', 'pool', 'week'] }).notNull(),
    // The time that it was made for. It stays the same if the post is moved or cancelled, so that time gets no second showing.
    slotAt: instant().notNull(),
  },
  (table) => [
    index('showings_source').on(table.sourceId),
    index('showings_slot').on(table.workspaceId, table.slotAt),
  ],
);
export type Showing = typeof showings.$inferSelect;

/** The settings of "Keep my week full". The row outlives turning it off, so that turning it on again drafts no day twice. */
export const weekPlans = pgTable(
  'week_plans',
  {
    workspaceId: workspaceId().primaryKey(),
    authorId: authorId(),
    enabled: boolean().notNull(),
    postsPerWeek: integer().notNull(),
    channelIds: idList(),
    draftedUntil: date(),
    runId: uuid().references(() => runs.id, { onDelete: 'set null' }),
    // The run before it, whose last days may still be to come.
    lastRunId: uuid().references(() => runs.id, { onDelete: 'set null' }),
    note: text(),
    // Its drafts are made or being written, and its notice is still to be sent.
    owesNotice: boolean().notNull().default(false),
    dueAt: instant(),
  },
  (table) => [index('week_plans_due').on(table.dueAt).where(isNotNull(table.dueAt))],
);
export type WeekPlan = typeof weekPlans.$inferSelect;
