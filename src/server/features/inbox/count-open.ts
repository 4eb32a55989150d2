import { sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { planHasInbox } from './in-plan.ts';
import { inboxItems } from './tables.ts';

const MOST_COUNTED = 1000;

/** A workspace's open items, and the buyers' questions among them. */
type OpenCount = { workspaceId: string; open: number; questions: number };

export async function countOpen(db: Db, workspaceId: string): Promise<OpenCount> {
  const [counted] = await countEach(db, [workspaceId]);
  return counted ?? { workspaceId, open: 0, questions: 0 };
}

/** Leaves out the workspaces that have none, and those whose plan no longer has the inbox. */
export async function countOpenInPlan(services: Services, workspaceIds: string[]): Promise<OpenCount[]> {
  const inPlan: OpenCount[] = [];
  for (const counted of await countEach(services.db, workspaceIds))
    if (await planHasInbox(services, counted.workspaceId)) inPlan.push(counted);
  return inPlan;
}

async function countEach(db: Db, workspaceIds: string[]): Promise<OpenCount[]> {
  const { rows } = await db.execute<OpenCount>(sql`
    select given.id as "workspaceId", count(*)::int as open, count(nullif(urgency, 1))::int as questions
    from unnest(${sql.param(workspaceIds)}::uuid[]) given (id), lateral (
      select urgency from ${inboxItems}
      where workspace_id = given.id and urgency > 0 and gone is null
      order by urgency desc limit ${MOST_COUNTED}) first
    group by given.id`);
  return rows;
}
