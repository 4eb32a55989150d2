import { index, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { WeeklySlot } from '../../../domain/posts/weekly-slots.ts';
import { parentId } from '../../infra/db/columns.ts';
import { channels } from '../channels/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** A channel without a row here has the default slots. */
export const postingSlots = pgTable(
  'posting_slots',
  {
    channelId: parentId(() => channels.id).primaryKey(),
    workspaceId: workspaceId(),
    slots: jsonb().$type<WeeklySlot[]>().notNull(),
  },
  (table) => [index('posting_slots_workspace').on(table.workspaceId)],
);
