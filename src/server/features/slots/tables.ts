import { index, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import type { WeeklySlot } from '../../../domain/posts/weekly-slots.ts';
import { channels } from '../channels/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** A channel without a row here has the default slots. */
export const postingSlots = pgTable(
  'posting_slots',
  {
    channelId: uuid()
      .primaryKey()
      .references(() => channels.id, { onDelete: 'cascade' }),
    workspaceId: workspaceId(),
    slots: jsonb().$type<WeeklySlot[]>().notNull(),
  },
  (table) => [index('posting_slots_workspace').on(table.workspaceId)],
);
