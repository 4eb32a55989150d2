import { sql } from 'drizzle-orm';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Brand } from '../../../domain/brand/brand.ts';
import { CONTACTS } from '../../../domain/facts/stated.ts';
import { instant } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const brandProfiles = pgTable('brand_profiles', {
  workspaceId: workspaceId().primaryKey(),
  profile: jsonb().$type<Partial<Omit<Brand, 'products'>>>().notNull(),
  // The contacts that have ever had a value. One that was emptied is never filled from a brief again.
  usedContacts: text({ enum: CONTACTS })
    .array()
    .notNull()
    .default(sql`'{}'`),
  updatedAt: instant().notNull(),
});
