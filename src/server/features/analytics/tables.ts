import { isNotNull } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { POST_TYPES } from '../../../domain/planning/brief.ts';
import { POST_FORMATS } from '../../../domain/results/post-format.ts';
import { ANGLES } from '../../../domain/writing/idea.ts';
import { idList, instant, parentId } from '../../infra/db/columns.ts';
import type { PostFigures } from '../../integrations/networks/metrics.ts';
import { channels } from '../channels/tables.ts';
import { deliveries } from '../posts/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

const channelId = () => parentId(() => channels.id);
const source = () => ({ workspaceId: workspaceId(), channelId: channelId(), sandbox: boolean().notNull() });

// Null means that the network does not say.
const figure = () => bigint({ mode: 'number' });
const figures = () => ({ likes: figure(), comments: figure(), shares: figure(), views: figure() });

/** The latest totals of a published delivery, and when to read them next. */
export const postFigures = pgTable(
  'post_figures',
  {
    deliveryId: parentId(() => deliveries.id).primaryKey(),
    ...source(),
    publishedAt: instant().notNull(),
    // What the post was when it went out, so that a range is added up without a join.
    postId: uuid().notNull(),
    type: text({ enum: POST_TYPES }).notNull(),
    format: text({ enum: POST_FORMATS }).notNull(),
    angle: text({ enum: ANGLES }),
    campaignId: uuid(),
    generated: boolean().notNull(),
    productIds: idList(),
    ...figures(),
    // The last known totals, so that a figure that goes missing and returns is not gained twice.
    counted: jsonb().$type<Partial<PostFigures>>().notNull().default({}),
    // Whether rates and rankings may be worked out from this row.
    derivable: boolean().notNull().default(false),
    readAt: instant(),
    dueAt: instant(),
  },
  (table) => [
    index('post_figures_due').on(table.channelId, table.dueAt).where(isNotNull(table.dueAt)),
    index('post_figures_channel').on(table.channelId, table.publishedAt),
    index('post_figures_published').on(table.workspaceId, table.publishedAt),
  ],
);

/** What a channel's posts gained on a local day. A date range costs days x channels, however many posts. */
export const dailyGains = pgTable(
  'daily_gains',
  { ...source(), day: date().notNull(), ...figures() },
  (table) => [primaryKey({ columns: [table.workspaceId, table.day, table.channelId] })],
);

export const followerCounts = pgTable(
  'follower_counts',
  { ...source(), day: date().notNull(), followers: figure(), readAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.channelId, table.day] })],
);

/** One worker at a time reads a channel. */
export const channelReads = pgTable('channel_reads', {
  channelId: channelId().primaryKey(),
  // The end of a worker's turn, or of the wait after a failure.
  notBefore: instant().notNull(),
  failures: integer().notNull().default(0),
  followersDueAt: instant().notNull(),
});

export const postingGoals = pgTable('posting_goals', {
  workspaceId: workspaceId().primaryKey(),
  postsPerWeek: integer().notNull(),
});
