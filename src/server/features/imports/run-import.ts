import { and, eq, isNotNull } from 'drizzle-orm';
import { after, SECOND } from '../../../domain/time/durations.ts';
import type { JobAttempt, JobOutcome } from '../../infra/jobs/job.ts';
import { actorNow } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { fetchFiles, type Turn } from './fetch-files.ts';
import { recordFailure, saveRows, type ReadyRow } from './save-rows.ts';
import { importRows, imports } from './tables.ts';

// Kept small, because the workspace's other changes wait while these rows are saved.
const ROWS_PER_BATCH = 100;
// A batch with slow links is cut short after this long.
const BATCH_TIME = 5 * SECOND;
const TURN_MS = SECOND;

const isRunning = eq(imports.state, 'running');

export const runningImports = ({ db }: Services) =>
  db.select({ id: imports.id }).from(imports).where(isRunning);

/** Imports take turns, so a small one never waits for a large one to end. */
export async function runImport(services: Services, id: string, { signal }: JobAttempt): Promise<JobOutcome> {
  const turnEnds = performance.now() + TURN_MS;
  while (!signal.aborted && performance.now() < turnEnds)
    if ((await saveNextBatch(services, id, signal)) === 'done') return 'done';
  return 'more';
}

async function saveNextBatch(services: Services, id: string, signal: AbortSignal): Promise<JobOutcome> {
  const { db } = services;
  const thisImport = and(eq(imports.id, id), isRunning);
  const [found] = await db
    .select({ authorId: imports.authorId, keyName: imports.keyName, workspace: workspaces })
    .from(imports)
    .innerJoin(workspaces, eq(workspaces.id, imports.workspaceId))
    .where(thisImport);
  if (!found) return 'done';

  const rows = await db
    .select()
    .from(importRows)
    .where(and(eq(importRows.importId, id), isNotNull(importRows.planned)))
    .orderBy(importRows.position)
    .limit(ROWS_PER_BATCH);
  if (rows.length === 0) {
    await db.update(imports).set({ state: 'done' }).where(thisImport);
    return 'done';
  }
  const via = { kind: 'background', keyName: found.keyName } as const;
  const actor = { ...(await actorNow(db, found.workspace, found.authorId)), via };
  await saveWhatIsReady(services, { importId: id, actor, stop: signal }, rows);
  return 'more';
}

async function saveWhatIsReady(services: Services, turn: Turn, rows: (typeof importRows.$inferSelect)[]) {
  const end = after(services.clock(), BATCH_TIME);
  const ready: ReadyRow[] = [];
  for (const { position, fingerprint, planned } of rows) {
    if (!planned || turn.stop.aborted || services.clock() > end) break;
    // Saves the rows that are ready first, so that they do not wait for this row's download.
    if (planned.files.some((file) => 'link' in file)) await saveRows(services, turn, ready.splice(0));
    try {
      ready.push({ position, fingerprint, planned, media: await fetchFiles(services, turn, planned) });
    } catch (error) {
      if (!turn.stop.aborted) await recordFailure(services, turn, position, error);
    }
  }
  await saveRows(services, turn, ready);
}
