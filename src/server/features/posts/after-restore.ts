import { eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { addHold } from './deliveries/holds.ts';
import { doubtRestored } from './deliveries/restore.ts';
import type { DbAndClock } from './deliveries/write.ts';
import { setPaused } from './pause.ts';
import { deliveries, pauses } from './tables.ts';

/** Pauses every workspace. Gives how many deliveries fell due since the backup, and so are now unconfirmed. */
export async function pauseRestored(services: DbAndClock): Promise<number> {
  const { db, clock } = services;
  const doubted = await doubtRestored(services);
  for (const { id } of await db.select({ id: workspaces.id }).from(workspaces)) {
    await db
      .insert(pauses)
      .values({ workspaceId: id, since: clock(), byRestore: true })
      .onConflictDoNothing();
    await addHold(services, eq(deliveries.workspaceId, id), 'paused');
  }
  return doubted;
}

export async function tellOfRestore(services: Services): Promise<void> {
  for (const workspaceId of await pausedByRestore(services.db))
    await notifyWorkspace(services, workspaceId, {
      topic: 'publishing',
      title: 'Chapisha was restored from a backup',
      body: 'Posting was paused so that nothing goes out twice, and recent changes may be missing. Check your posts in the Scheduler, and press "Resume all" if it is still paused.',
      link: '/post-scheduler',
    });
}

/** Leaves paused those who had paused themselves. Gives how many workspaces were resumed. */
export async function resumeRestored(services: Services): Promise<number> {
  const workspaceIds = await pausedByRestore(services.db);
  for (const workspaceId of workspaceIds) await setPaused(services, workspaceId, false);
  return workspaceIds.length;
}

async function pausedByRestore(db: Db): Promise<string[]> {
  const rows = await db.select().from(pauses).where(eq(pauses.byRestore, true));
  return rows.map(({ workspaceId }) => workspaceId);
}
