import { and, inArray, sql, type SQL } from 'drizzle-orm';
import type { WorkspaceSummary } from '../../../contract/workspaces.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { UserActor } from '../access/actor.ts';
import { countQueues } from '../approvals/queue.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { seatsOf } from '../billing/seats.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { labelledWorkspaces } from './names.ts';

const DRY_WITHIN = 7 * DAY;
const NOTHING = { failed: 0, blocked: 0, coming: 0, lastComingAt: null };

export async function summariseWorkspaces(services: Services, actor: UserActor): Promise<WorkspaceSummary[]> {
  const workspaces = await labelledWorkspaces(services.db, actor.userId);
  const ids = workspaces.map(({ id }) => id);
  const counts = await countWaitingPosts(services, ids);
  const queues = await countQueues(services.db, ids);
  const dryBefore = after(services.clock(), DRY_WITHIN);
  const summaries = [];
  for (const workspace of workspaces) {
    const { lastComingAt, ...figures } = counts.find(({ id }) => id === workspace.id) ?? NOTHING;
    const seats = await seatsOf(services, await planOfWorkspace(services, workspace.id));
    summaries.push({
      ...workspace,
      ...figures,
      awaitingApproval: queues(workspace.id).pending,
      changesAsked: queues(workspace.id).changes,
      held: seats.workspaces.held.includes(workspace.id),
      lastComingAt: lastComingAt?.toISOString() ?? null,
      runningDry: !lastComingAt || lastComingAt < dryBefore,
    });
  }
  return summaries;
}

export function countWaitingPosts({ db, clock }: Services, workspaceIds: string[]) {
  const { workspaceId, postId, state, holds, scheduledAt } = deliveries;
  const posts = (where: SQL) => sql`count(distinct ${postId}) filter (where ${where})`.mapWith(Number);
  const coming = sql`${state} = 'scheduled' and ${scheduledAt} > ${clock()}`;
  return db
    .select({
      id: workspaceId,
      failed: posts(sql`${state} <> 'scheduled'`),
      blocked: posts(sql`${state} = 'scheduled' and ${holds} <> '{}' and 'approval' <> all(${holds})`),
      coming: posts(coming),
      lastComingAt: sql`max(${scheduledAt}) filter (where ${coming})`.mapWith(
        scheduledAt,
      ) as SQL<Date | null>,
    })
    .from(deliveries)
    .where(and(inArray(workspaceId, workspaceIds), inArray(state, ['scheduled', 'failed', 'unconfirmed'])))
    .groupBy(workspaceId);
}
