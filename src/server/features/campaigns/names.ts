import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { campaigns } from './tables.ts';

export async function nameCampaigns(db: Db, workspaceId: string): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: campaigns.id, name: sql<string>`${campaigns.outline} ->> 'name'` })
    .from(campaigns)
    .where(eq(campaigns.workspaceId, workspaceId));
  return new Map(rows.map(({ id, name }) => [id, name]));
}
