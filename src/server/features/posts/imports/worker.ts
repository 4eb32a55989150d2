import { and, eq, inArray, isNotNull, lte } from 'drizzle-orm';
import { after, MINUTE, SECOND } from '../../../../domain/time.ts';
import type { OnStop } from '../../../infra/cleanup.ts';
import { repeat } from '../../../infra/repeat.ts';
import { DOWNLOAD_MINUTES } from '../../media/download-media.ts';
import type { Services } from '../../services.ts';
import { workspaces } from '../../workspaces/tables.ts';
import { actorNow } from '../approval/actor.ts';
import { importRow } from './import-row.ts';
import { importRows, imports } from './tables.ts';

const LEASE = (DOWNLOAD_MINUTES + 1) * MINUTE;
const ROWS_PER_TURN = 50;
const TURN = 5 * SECOND;
// So that one slow link holds up no other workspace.
const SIDE_BY_SIDE = 2;

const isRunning = eq(imports.state, 'running');

export async function startImporting(services: Services, onStop: OnStop): Promise<void> {
  const stopping = new AbortController();
  const options = { name: 'Importing', everyMs: 2 * SECOND, log: services.log };
  const loops = Array.from({ length: SIDE_BY_SIDE }, () =>
    repeat(options, () => runImports(services, stopping.signal)),
  );
  onStop(async () => {
    stopping.abort();
    await Promise.all(loops.map((stop) => stop()));
  });
}

/** Works until no import is due. They take turns, so a small one never waits for a large one to end. */
export async function runImports(services: Services, stop: AbortSignal): Promise<void> {
  const { db, clock } = services;
  while (!stop.aborted) {
    const next = db
      .select({ id: imports.id })
      .from(imports)
      .where(and(isRunning, lte(imports.dueAt, clock())))
      .orderBy(imports.dueAt)
      .limit(1)
      .for('no key update', { skipLocked: true });
    const [claimed] = await db
      .update(imports)
      .set({ dueAt: after(clock(), LEASE) })
      .where(inArray(imports.id, next))
      .returning();
    if (!claimed) return;
    await takeTurn(services, claimed, stop);
  }
}

async function takeTurn(
  services: Services,
  { id, workspaceId, authorId }: typeof imports.$inferSelect,
  stop: AbortSignal,
) {
  const { db, clock } = services;
  const change = (columns: Partial<typeof imports.$inferInsert>) =>
    db
      .update(imports)
      .set(columns)
      .where(and(eq(imports.id, id), isRunning))
      .returning({ id: imports.id });
  const renewLease = async () => (await change({ dueAt: after(clock(), LEASE) })).length > 0;
  const [workspace] = await db.select().from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!workspace) return;
  const actor = await actorNow(db, workspace, authorId);
  const rows = await db
    .select()
    .from(importRows)
    .where(and(eq(importRows.importId, id), isNotNull(importRows.planned)))
    .orderBy(importRows.position)
    .limit(ROWS_PER_TURN);

  const end = after(clock(), TURN);
  for (const row of rows) {
    if (stop.aborted || clock() > end) break;
    await importRow(services, { importId: id, actor, stop, renewLease }, row);
  }
  await change(rows.length === 0 ? { state: 'done' } : { dueAt: clock() });
}
