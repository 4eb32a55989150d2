import { and, inArray, ne } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { UserActor } from '../access/actor.ts';
import { firstSteps } from '../analytics/dashboard/counts.ts';
import { channels } from '../channels/tables.ts';
import { pauses } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { countWaitingPosts } from '../team/summarise-workspaces.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';
import type { Reach } from './reach.ts';

// Shorter than the overview's week, so that someone who has just planned a week is not asked for more.
const DRY_WITHIN = 3 * DAY;

/** Why a whole workspace publishes nothing, or soon will not. */
export interface Standstill {
  workspaceId: string;
  kind: 'over-plan' | 'paused' | 'unconnected' | 'dry';
  lastComingAt?: Date | null | undefined;
}

export async function findStandstills(
  services: Services,
  { userId, workspace }: UserActor,
  { edits, contributes, overPlan }: Reach,
): Promise<Standstill[]> {
  const { db, clock } = services;
  const writes = [...edits, ...contributes];
  const [paused, connected, waiting, steps, [original]] = await Promise.all([
    db.select({ id: pauses.workspaceId }).from(pauses).where(inArray(pauses.workspaceId, writes)),
    db
      .selectDistinct({ id: channels.workspaceId })
      .from(channels)
      .where(and(inArray(channels.workspaceId, writes), ne(channels.status, 'disconnected'))),
    countWaitingPosts(services, writes),
    firstSteps(db, workspace.id),
    workspacesOf(db, userId),
  ]);

  function standstillOf(workspaceId: string): Standstill[] {
    const isIt = ({ id }: { id: string }) => id === workspaceId;
    const mayEdit = edits.includes(workspaceId);
    if (paused.some(isIt)) return mayEdit ? [{ workspaceId, kind: 'paused' }] : [];
    // The Dashboard's first steps already say what to do there.
    if (isIt(workspace) && !steps.scheduled) return [];
    if (!connected.some(isIt)) {
      // Everyone gets a workspace on registering, which teammates and agencies often leave empty.
      const isUnused = workspaceId === original?.id && !isIt(workspace);
      return mayEdit && !isUnused ? [{ workspaceId, kind: 'unconnected' }] : [];
    }
    const lastComingAt = waiting.find(isIt)?.lastComingAt;
    if (lastComingAt && lastComingAt >= after(clock(), DRY_WITHIN)) return [];
    return [{ workspaceId, kind: 'dry', lastComingAt }];
  }
  return [
    ...overPlan.map((workspaceId) => ({ workspaceId, kind: 'over-plan' as const })),
    ...writes.flatMap(standstillOf),
  ];
}
