import { and, eq, lte, or, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { logged } from './deliveries/attempts-log.ts';
import { addHold, setPaused } from './deliveries/holds.ts';
import { deliveries, pauses } from './tables.ts';

const IN_DOUBT = 'Chapisha was restored from a backup, and this post may have gone out after that was made.';

/** Pauses every workspace. What fell due since the backup waits for a person's word; gives how many did. */
export async function pauseRestored(db: Db, now: Date): Promise<number> {
  const mayHaveGone = or(
    eq(deliveries.state, 'sending'),
    and(eq(deliveries.state, 'scheduled'), lte(deliveries.dueAt, now)),
  );
  // A Status has no network to look on: it waits to be shared, and sends no second reminder.
  await db
    .update(deliveries)
    .set({ state: 'reminded', dueAt: null, leaseId: null, log: logged(now, 'reminded', IN_DOUBT) })
    .where(and(mayHaveGone, eq(deliveries.network, 'whatsapp')));
  const doubted = await db
    .update(deliveries)
    .set({
      state: 'unconfirmed',
      dueAt: null,
      leaseId: null,
      intentAt: sql`coalesce(${deliveries.intentAt}, ${deliveries.scheduledAt})`,
      problem: IN_DOUBT,
      log: logged(now, 'unconfirmed', IN_DOUBT),
    })
    .where(mayHaveGone)
    .returning({ id: deliveries.id });

  for (const { id } of await db.select({ id: workspaces.id }).from(workspaces)) {
    await db.insert(pauses).values({ workspaceId: id, since: now, byRestore: true }).onConflictDoNothing();
    await addHold(db, eq(deliveries.workspaceId, id), 'paused');
  }
  return doubted.length;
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
