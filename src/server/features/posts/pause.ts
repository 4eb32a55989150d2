import { eq } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { addHold, liftHold } from './deliveries/holds.ts';
import { deliveries, pauses } from './tables.ts';

/** "Pause all" and "Resume all". A call that is already on its way to a network still finishes. */
export function setPaused(outer: Services, workspaceId: string, paused: boolean): Promise<void> {
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, clock } = services;
    const inWorkspace = eq(deliveries.workspaceId, workspaceId);

    if (paused) {
      await db.insert(pauses).values({ workspaceId, since: clock() }).onConflictDoNothing();
      await addHold(services, inWorkspace, 'paused');
    } else {
      await db.delete(pauses).where(eq(pauses.workspaceId, workspaceId));
      await liftHold(services, inWorkspace, 'paused');
    }
  });
}
