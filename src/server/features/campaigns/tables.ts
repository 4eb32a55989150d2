import { index, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { CampaignOutline } from '../../../contract/campaigns.ts';
import type { PlanStep } from '../../../domain/planning/campaigns.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const campaigns = pgTable(
  'campaigns',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    outline: jsonb().$type<CampaignOutline>().notNull(),
    plan: jsonb().$type<PlanStep[]>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('campaigns_latest').on(table.workspaceId, table.createdAt)],
);
export type Campaign = typeof campaigns.$inferSelect;
