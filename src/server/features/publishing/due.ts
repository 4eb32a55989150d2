import { lte, sql } from 'drizzle-orm';
import { OUTLETS, type Outlet } from '../../../domain/networks/network.ts';
import type { Db } from '../../infra/db/database.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';

export type Due = { id: string; network: Outlet; workspaceId: string };

const BACKLOG = 200;

export const BEFORE_ALL_WORKSPACES = '00000000-0000-0000-0000-000000000000';

/** All that is due by a time, the longest waiting first, for callers that step a clock of their own. */
export function dueDeliveries(db: Db, by: Date): Promise<{ id: string; dueAt: Date | null }[]> {
  return db
    .select({ id: deliveries.id, dueAt: deliveries.dueAt })
    .from(deliveries)
    .where(lte(deliveries.dueAt, by))
    .orderBy(deliveries.dueAt);
}

/** Each network's longest waiting deliveries: those whose time has come, or whose worker's lease has run out. */
export async function oldestDue({ db, clock }: Services, perNetwork: number): Promise<Due[]> {
  // The limit is a subquery so that the planner walks the index, even when its statistics predate a backlog.
  const { rows } = await db.execute<Due>(sql`
    select due.id, networks.network, due.workspace_id as "workspaceId"
    from unnest(${sql.param(OUTLETS)}::text[]) as networks (network), lateral (
      select id, workspace_id from deliveries
      where network = networks.network and due_at <= ${clock()} order by due_at limit (select ${perNetwork}::int)
    ) due`);
  return rows;
}

/** Whether so many posts wait for a worker that work which is not urgent should leave the machine to them. */
export async function hasBacklog(services: Services): Promise<boolean> {
  return (await oldestDue(services, BACKLOG)).length >= BACKLOG;
}

/**
 * Up to `limit` due deliveries, shared evenly among the next workspaces after `cursor` that have any.
 * It hops through the index from one workspace to the next, so the size of a backlog costs nothing.
 */
export async function dueInTurn(
  { db, clock }: Services,
  network: Outlet,
  cursor: string,
  limit: number,
): Promise<Due[]> {
  const now = clock();
  const { rows } = await db.execute<Due>(sql`
    with recursive firsts (workspace_id, due_at) as (
      select ${cursor}::uuid, null::timestamptz
      union all
      select next.workspace_id, next.due_at::timestamptz from firsts, lateral (
        select workspace_id, due_at from deliveries
        where network = ${network} and due_at is not null and workspace_id > firsts.workspace_id
        order by workspace_id, due_at limit 1
      ) next
    ), waiting as (select workspace_id from firsts where due_at <= ${now} limit ${limit})
    select due.id, due.network, due.workspace_id as "workspaceId" from waiting, lateral (
      select id, network, workspace_id from deliveries
      where network = ${network} and due_at is not null
        and (workspace_id, due_at) >= (waiting.workspace_id, '-infinity') and (workspace_id, due_at) <= (waiting.workspace_id, ${now})
      order by workspace_id, due_at limit (select ceil(${limit}::numeric / greatest(count(*), 1)) from waiting)
    ) due order by due.workspace_id`);
  return rows;
}
