import { and, eq, exists, inArray, lt, ne, or, type SQL } from 'drizzle-orm';
import { isOutage, RUN_LIFE_DAYS, type RunStop } from '../../../domain/planning/runs.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { checkAllowance } from '../billing/allowance.ts';
import { inTransaction, type Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { isUnsaved } from './filters.ts';
import { hadOutage, inRun, stopColumns, theRun, touchRun } from './rows.ts';
import { generatedPosts, ideas, runs, type Run } from './tables.ts';

const MAX_WRITING = 3;

const isWaiting = eq(generatedPosts.state, 'waiting');
const has = (db: Db, which: SQL | undefined) =>
  exists(
    db
      .select()
      .from(generatedPosts)
      .where(and(eq(generatedPosts.runId, runs.id), which)),
  );

interface Resumption {
  useTemplates: boolean;
  allowRepeats: boolean;
  preview?: boolean | undefined;
}

/** Queues the writing of every post that is still unwritten. */
export function resumeRun(outer: Services, workspaceId: string, id: string, how: Resumption): Promise<void> {
  const { useTemplates, allowRepeats, preview } = how;
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const run = await touchRun(services, workspaceId, id);
    const { isFallback } = await checkCanWrite(services, run, how);
    const first = db
      .select({ id: ideas.id })
      .from(ideas)
      .where(and(eq(ideas.runId, id), eq(ideas.position, 0)));
    await db
      .update(generatedPosts)
      .set({ state: 'waiting', problem: null })
      .where(
        and(inRun(id, 'planned', 'failed'), preview ? inArray(generatedPosts.ideaId, first) : undefined),
      );
    await db.update(runs).set({ useTemplates, isFallback, allowRepeats, stop: null }).where(eq(runs.id, id));
    await wakeRuns(services, eq(runs.id, id));
  });
}

/**
 * Throws if the workspace has too many runs or no allowance left. `isFallback` says that the templates
 * replace a model that is down.
 */
export async function checkCanWrite(
  services: Services,
  run: Run,
  { useTemplates, allowRepeats }: Resumption,
) {
  const { id, workspaceId } = run;
  const others = and(
    eq(runs.workspaceId, workspaceId),
    eq(runs.writing, true),
    ne(runs.id, id),
    has(services.db, isWaiting),
  );
  if ((await services.db.$count(runs, others)) >= MAX_WRITING)
    throw conflict('too_many_runs', `${MAX_WRITING} runs are being written. Wait for one, or stop it.`);
  const isFallback = useTemplates && (isOutage(run.stop) || (await hadOutage(services, workspaceId)));
  const paidFor = services.db
    .select({ id: ideas.id })
    .from(ideas)
    .where(and(eq(ideas.runId, id), eq(ideas.delivered, true)));
  const owed = await services.db.$count(
    generatedPosts,
    and(inRun(id, 'planned', 'failed'), inArray(generatedPosts.ideaId, paidFor)),
  );
  if (!isFallback && !allowRepeats && owed === 0)
    await checkAllowance(services, { workspaceId, allowance: 'aiPosts', count: 1 });
  return { isFallback };
}

/** Starts writing these runs afresh. What a worker has in hand for one of them is outdated, and is dropped. */
export async function wakeRuns({ db, queue }: Services, which: SQL | undefined): Promise<void> {
  const woken = await db.update(runs).set({ writing: true }).where(which).returning({ id: runs.id });
  await queue.restart(db, 'write-run', idsOf(woken));
}

/** Updates the posts that are still in review after the brand or a product has changed. */
export function wakeRunsInReview(services: Services, workspaceId: string): Promise<void> {
  const isOpen = has(services.db, or(isUnsaved, isWaiting));
  return wakeRuns(services, and(eq(runs.workspaceId, workspaceId), eq(runs.listed, true), isOpen));
}

/** The caller's transaction has locked the run. */
export async function endRun(
  { db, clock, queue }: Services,
  id: string,
  stop: RunStop | undefined,
): Promise<void> {
  await db
    .update(runs)
    .set({ ...stopColumns(stop, clock()), writing: false, touchedAt: clock() })
    .where(eq(runs.id, id));
  await db.update(generatedPosts).set({ state: 'planned' }).where(inRun(id, 'waiting'));
  await queue.cancel(db, 'write-run', [id]);
}

export function discardRun(outer: Services, workspaceId: string, id: string): Promise<void> {
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    if ((await deleteRuns(services, theRun(workspaceId, id))) === 0) throw notFound('That run');
  });
}

/** Also stops their writing. Returns how many there were. */
export async function deleteRuns({ db, queue }: Services, which: SQL | undefined): Promise<number> {
  const deleted = await db.delete(runs).where(which).returning({ id: runs.id });
  await queue.cancel(db, 'write-run', idsOf(deleted));
  return deleted.length;
}

export async function pruneRuns(db: Db, now: Date): Promise<void> {
  await pruneRows(
    db,
    runs,
    and(lt(runs.touchedAt, after(now, -RUN_LIFE_DAYS * DAY)), eq(runs.writing, false)),
  );
}
