import { eq } from 'drizzle-orm';
import { actorNow, type Actor } from '../access/actor.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import { seatsOf, whyReadOnly } from '../billing/seats.ts';
import { isPaused } from '../posts/decide-holds.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

/** The workspace, unless it is paused or beyond its owner's plan: posts would then only pile up. */
export async function activeWorkspace(services: Services, id: string): Promise<Workspace | undefined> {
  const [workspace] = await services.db.select().from(workspaces).where(eq(workspaces.id, id));
  if (!workspace || (await isPaused(services.db, id))) return undefined;
  const seats = await seatsOf(services, await planOfWorkspace(services, id));
  return seats.workspaces.held.includes(id) ? undefined : workspace;
}

/** What is made in the name of someone who may no longer publish here waits for approval. */
export async function actorFor(
  services: Services,
  workspace: Workspace,
  userId: string | null,
): Promise<Actor> {
  const actor = await actorNow(services.db, workspace, userId);
  return userId && (await whyReadOnly(services, { userId, workspace }))
    ? { ...actor, role: 'contributor' }
    : actor;
}
