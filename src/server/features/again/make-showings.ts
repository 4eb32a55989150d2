import { and, eq, inArray, lte } from 'drizzle-orm';
import { HOUR } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { activeWorkspace } from './background-actor.ts';
import { bestFirst, fillFromPool } from './pool.ts';
import { showRepeat } from './show-repeat.ts';
import { repeats, weekPlans } from './tables.ts';
import { draftWeekWhenDue } from './week/draft-when-due.ts';

export async function queueDueShowings({ db, clock, queue }: Services): Promise<void> {
  const due = (table: typeof repeats | typeof weekPlans) =>
    db.select({ id: table.workspaceId }).from(table).where(lte(table.dueAt, clock()));
  const workspaces = await due(repeats).union(due(weekPlans));
  await queue.add(db, 'make-showings', idsOf(workspaces));
}

/** The repeats and the pool come first, so that a week is drafted around them. */
export async function makeShowings(services: Services, workspaceId: string): Promise<void> {
  await showDueRepeats(services, workspaceId);
  await draftWeekWhenDue(services, workspaceId);
}

/** Makes the showings of the repeats that are due, and looks at them again in the next hour. */
async function showDueRepeats(services: Services, workspaceId: string): Promise<void> {
  const { db, clock } = services;
  // On the hour, so that the posts of a pool stay due together.
  const dueAt = new Date((Math.floor(clock().getTime() / HOUR) + 1) * HOUR);
  const due = await withWorkspaceLock(services, workspaceId, (within) =>
    within.db
      .update(repeats)
      .set({ dueAt })
      .where(and(eq(repeats.workspaceId, workspaceId), lte(repeats.dueAt, clock())))
      .returning(),
  );
  const workspace = due.length > 0 && (await activeWorkspace(services, workspaceId));
  if (!workspace) return;

  const today = dateIn(clock(), workspace.timeZone);
  const ended = due.flatMap(({ id, rule }) => (rule.until !== null && rule.until < today ? id : []));
  if (ended.length > 0) await db.update(repeats).set({ dueAt: null }).where(inArray(repeats.id, ended));
  for (const repeat of due)
    if (repeat.rule.kind !== 'pool') await showRepeat(services, workspace, repeat, repeat.rule);

  // With "Keep my week full" on, the pool's posts become drafts there, and are not scheduled here.
  if (
    (await db.$count(weekPlans, and(eq(weekPlans.workspaceId, workspaceId), eq(weekPlans.enabled, true)))) > 0
  )
    return;
  const pool = await bestFirst(db, workspaceId);
  await fillFromPool(
    services,
    workspace,
    pool.filter(({ id }) => due.some((one) => one.id === id)),
  );
}
