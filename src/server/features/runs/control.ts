import { and, eq, isNotNull, isNull, lt, ne } from 'drizzle-orm';
import { isOutage, RUN_LIFE_DAYS, type RunStop } from '../../../domain/runs.ts';
import { after, DAY } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { checkAllowance } from '../billing/allowance.ts';
import { inTransaction, type Services } from '../services.ts';
import { generatedPosts, runs } from './tables.ts';
import { hadOutage, inRun, stopColumns, theRun, touchRun } from './rows.ts';

const MAX_WRITING = 3;

interface Resumption {
  useTemplates: boolean;
  allowRepeats: boolean;
  preview?: boolean | undefined;
}

/** Asks for every post that is not written. A worker that was at the run loses its lease. */
export function resumeRun(outer: Services, workspaceId: string, id: string, how: Resumption): Promise<void> {
  const { useTemplates, allowRepeats, preview } = how;
  return inTransaction(outer, async (services) => {
    const { db, clock, queue } = services;
    const run = await touchRun(services, workspaceId, id);
    const others = and(eq(runs.workspaceId, workspaceId), isNotNull(runs.dueAt), ne(runs.id, id));
    if ((await db.$count(runs, others)) >= MAX_WRITING)
      throw conflict('too_many_runs', `${MAX_WRITING} runs are being written. Wait for one, or stop it.`);
    const standsIn = useTemplates && (isOutage(run.stop) || (await hadOutage(services, workspaceId)));
    if (!standsIn && !allowRepeats)
      await checkAllowance(services, { workspaceId, allowance: 'aiPosts', count: 1 });

    await db
      .update(generatedPosts)
      .set({ state: 'waiting', problem: null })
      .where(and(inRun(id, 'planned', 'failed'), preview ? eq(generatedPosts.position, 0) : undefined));
    const dueAt = clock();
    await db
      .update(runs)
      .set({ useTemplates, standsIn, allowRepeats, stop: null, dueAt, leaseId: null })
      .where(eq(runs.id, id));
    await queue.add(db, 'generate', [{ id, runAt: dueAt }]);
  });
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

export async function discardRun(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db.delete(runs).where(theRun(workspaceId, id)).returning({ id: runs.id });
  if (gone.length === 0) throw notFound('That run');
}

export async function pruneRuns(db: Db, now: Date): Promise<void> {
  await db.delete(runs).where(and(lt(runs.touchedAt, after(now, -RUN_LIFE_DAYS * DAY)), isNull(runs.dueAt)));
}
