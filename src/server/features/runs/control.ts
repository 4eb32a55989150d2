import { and, eq, exists, inArray, isNotNull, isNull, lt, ne, or, type SQL } from 'drizzle-orm';
import { isOutage, RUN_LIFE_DAYS, type RunStop } from '../../../domain/planning/runs.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { checkAllowance } from '../billing/allowance.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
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

/** Asks for every post that is not written. A worker that was at the run loses its lease. */
export function resumeRun(outer: Services, workspaceId: string, id: string, how: Resumption): Promise<void> {
  const { useTemplates, allowRepeats, preview } = how;
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const run = await touchRun(services, workspaceId, id);
    const { isFallback } = await checkRoom(services, run, how);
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

/** Refuses a run that could not be written now, and says whether its templates would stand in for a model that is down. */
export async function checkRoom(services: Services, run: Run, { useTemplates, allowRepeats }: Resumption) {
  const { id, workspaceId } = run;
  const others = and(
    eq(runs.workspaceId, workspaceId),
    isNotNull(runs.dueAt),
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

/** Has a worker look at these runs afresh. One that was at a run loses its lease, and with it any outdated work. */
export async function wakeRuns({ db, clock, queue }: Services, which: SQL | undefined): Promise<void> {
  const dueAt = clock();
  const woken = await db.update(runs).set({ dueAt, leaseId: null }).where(which).returning({ id: runs.id });
  await queue.add(
    db,
    'generate',
    woken.map(({ id }) => ({ id, runAt: dueAt })),
  );
}

/** After a change of the brand or a product, has the posts that are still in review follow it. */
export function wakeRunsInReview(services: Services, workspaceId: string): Promise<void> {
  const isOpen = has(services.db, or(isUnsaved, isWaiting));
  return wakeRuns(services, and(eq(runs.workspaceId, workspaceId), eq(runs.listed, true), isOpen));
}

export function cancelRun(outer: Services, workspaceId: string, id: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { dueAt } = await touchRun(services, workspaceId, id);
    if (dueAt) await endRun(services, id, { kind: 'cancelled', reason: 'You stopped the writing.' });
  });
}

/** The caller's transaction has locked the run. */
export async function endRun({ db, clock }: Services, id: string, stop: RunStop | undefined): Promise<void> {
  await db
    .update(runs)
    .set({ ...stopColumns(stop, clock()), dueAt: null, leaseId: null, touchedAt: clock() })
    .where(eq(runs.id, id));
  await db.update(generatedPosts).set({ state: 'planned' }).where(inRun(id, 'waiting'));
}

export function discardRun(outer: Db, workspaceId: string, id: string): Promise<void> {
  return outer.transaction(async (db) => {
    await lockWorkspace(db, workspaceId);
    const gone = await db.delete(runs).where(theRun(workspaceId, id)).returning({ id: runs.id });
    if (gone.length === 0) throw notFound('That run');
  });
}

export async function pruneRuns(db: Db, now: Date): Promise<void> {
  await pruneRows(db, runs, and(lt(runs.touchedAt, after(now, -RUN_LIFE_DAYS * DAY)), isNull(runs.dueAt)));
}
