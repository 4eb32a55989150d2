import { isNotNull, sql } from 'drizzle-orm';
import { bigint, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../infra/db/columns.ts';
import type { WorkspaceEvent } from './event-types.ts';

export const events = pgTable(
  'events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    // No foreign key: its lock on the workspace could deadlock a worker's statement with the workspace's deletion.
    workspaceId: uuid().notNull(),
    type: text().$type<WorkspaceEvent['type']>().notNull(),
    data: jsonb().$type<WorkspaceEvent['data']>().notNull(),
    createdAt: instant().notNull(),
    // When to hand it to its readers. Null once they have all read it.
    dueAt: instant(),
    // While one reader keeps failing, the names of the others, which must not get it again.
    readBy: text()
      .array()
      .notNull()
      .default(sql`'{}'`),
  },
  (table) => [
    index('events_due').on(table.dueAt).where(isNotNull(table.dueAt)),
    index('events_workspace').on(table.workspaceId),
  ],
);
