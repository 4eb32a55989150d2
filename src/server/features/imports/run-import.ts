import { and, eq, inArray, isNotNull, lte } from 'drizzle-orm';
import { after, SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { repeat } from '../../infra/repeat.ts';
import { actorNow } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { fetchFiles, type Turn } from './fetch-files.ts';
import { recordFailure, saveRows, type ReadyRow } from './save-rows.ts';
import { importRows, imports } from './tables.ts';

// Renewed all through a turn, so it can be short. A second worker that takes over too soon doubles no post.
const LEASE = 6 * SECOND;
const RENEWAL = SECOND;
// They are saved in one transaction, which the workspace's other changes wait for.
const ROWS_PER_TURN = 100;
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
  const { db, clock, log } = services;
  const change = (columns: Partial<typeof imports.$inferInsert>) =>
    db
      .update(imports)
      .set(columns)
      .where(and(eq(imports.id, id), isRunning))
      .returning({ id: imports.id });
  const [workspace] = await db.select().from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!workspace) return;
  const actor = await actorNow(db, workspace, authorId);
  const rows = await db
    .select()
    .from(importRows)
    .where(and(eq(importRows.importId, id), isNotNull(importRows.planned)))
    .orderBy(importRows.position)
    .limit(ROWS_PER_TURN);

  const undone = new AbortController();
  const stopRenewing = repeat({ name: "Renewing an import's lease", everyMs: RENEWAL, log }, async () => {
    if ((await change({ dueAt: after(clock(), LEASE) })).length === 0) undone.abort();
  });
  const turn = { importId: id, actor, stop: AbortSignal.any([stop, undone.signal]) };
  await saveWhatIsReady(services, turn, rows).finally(stopRenewing);
  await change(rows.length === 0 ? { state: 'done' } : { dueAt: clock() });
}

async function saveWhatIsReady(services: Services, turn: Turn, rows: (typeof importRows.$inferSelect)[]) {
  const end = after(services.clock(), TURN);
  const ready: ReadyRow[] = [];
  for (const { position, fingerprint, planned } of rows) {
    if (!planned || turn.stop.aborted || services.clock() > end) break;
    // No row waits for a later one's download.
    if (planned.files.some((file) => 'link' in file)) await saveRows(services, turn, ready.splice(0));
    try {
      ready.push({ position, fingerprint, planned, media: await fetchFiles(services, turn, planned) });
    } catch (error) {
      if (!turn.stop.aborted) await recordFailure(services, turn, position, error);
    }
  }
  await saveRows(services, turn, ready);
}
