import { jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { Brand } from '../../../domain/brand/brand.ts';
import { instant } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const brandProfiles = pgTable('brand_profiles', {
  workspaceId: workspaceId().primaryKey(),
  profile: jsonb().$type<Partial<Omit<Brand, 'products'>>>().notNull(),
  updatedAt: instant().notNull(),
});
