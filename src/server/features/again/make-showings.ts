import { and, eq, inArray, lte } from 'drizzle-orm';
import { HOUR, SECOND } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { repeat as keepRunning } from '../../infra/repeat.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { activeWorkspace } from './background-actor.ts';
import { bestFirst, fillFromPool } from './pool.ts';
import { showRepeat } from './show-repeat.ts';
import { repeats, weekPlans } from './tables.ts';
import { tendWeek } from './week/tend-week.ts';

export function startRepeating(services: Services, onStop: OnStop): void {
  const closing = new AbortController();
  const options = { name: 'Making showings', everyMs: 5 * SECOND, log: services.log };
  const stop = keepRunning(options, () => makeDueShowings(services, closing.signal));
  onStop(() => {
    closing.abort();
    return stop();
  });
}

/** One round: the repeats and the pool first, so that a week is drafted around them. One workspace's fault stops no other. */
export async function makeDueShowings(services: Services, signal?: AbortSignal): Promise<void> {
  const { db, clock, log } = services;
  const jobs = [
    [repeats, tendRepeats],
    [weekPlans, tendWeek],
  ] as const;
  for (const [table, tend] of jobs) {
    const due = await db
      .selectDistinct({ id: table.workspaceId })
      .from(table)
      .where(lte(table.dueAt, clock()));
    for (const { id } of due) {
      if (signal?.aborted) return;
      await tend(services, id).catch((error: unknown) =>
        log.error({ err: error, id }, 'Showings could not be made'),
      );
    }
  }
}

/** The claim only spares a second worker the work: each showing is checked again as it is saved. */
async function tendRepeats(services: Services, workspaceId: string): Promise<void> {
  const { db, clock } = services;
  // On the hour, so that the posts of a pool stay due together.
  const dueAt = new Date((Math.floor(clock().getTime() / HOUR) + 1) * HOUR);
  const claimed = await inTransaction(services, async (within) => {
    await lockWorkspace(within.db, workspaceId);
    return within.db
      .update(repeats)
      .set({ dueAt })
      .where(and(eq(repeats.workspaceId, workspaceId), lte(repeats.dueAt, clock())))
      .returning();
  });
  const workspace = await activeWorkspace(services, workspaceId);
  if (!workspace) return;

  const today = dateIn(clock(), workspace.timeZone);
  const ended = claimed.flatMap(({ id, rule }) => (rule.until !== null && rule.until < today ? id : []));
  if (ended.length > 0) await db.update(repeats).set({ dueAt: null }).where(inArray(repeats.id, ended));
  for (const repeat of claimed)
    if (repeat.rule.kind !== 'pool') await showRepeat(services, workspace, repeat, repeat.rule);

  // Keep my week full drafts from the pool, and promises that nothing of that goes out unseen.
  if (
    (await db.$count(weekPlans, and(eq(weekPlans.workspaceId, workspaceId), eq(weekPlans.enabled, true)))) > 0
  )
    return;
  const pool = await bestFirst(db, workspaceId);
  await fillFromPool(
    services,
    workspace,
    pool.filter(({ id }) => claimed.some((one) => one.id === id)),
  );
}
