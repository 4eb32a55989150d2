import { randomUUID } from 'node:crypto';
import { and, eq, lte } from 'drizzle-orm';
import type { RunStop } from '../../../domain/planning/runs.ts';
import { after, SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { describeFault } from '../../infra/disk.ts';
import { repeat } from '../../infra/repeat.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { endRun } from './control.ts';
import { followFacts } from './follow-facts.ts';
import { inRun } from './rows.ts';
import { loadRunContext, type RunContext, type Progress } from './run-context.ts';
import { runs } from './tables.ts';
import { understandRun } from './understand.ts';
import { writeRound } from './write-round.ts';

const RUNS_AT_ONCE = 8;
const LEASE_MS = 20 * SECOND;
const HEARTBEAT_MS = 2 * SECOND;
// After this long a run goes to the back of the queue, so that a month of posts delays nobody's first three.
const TURN_MS = 10 * SECOND;
const stopFor = (error: unknown): RunStop => ({
  kind: 'error',
  reason: `${describeFault(error)} What was written is kept.`,
});

export async function startWriting(services: Services, onStop: OnStop): Promise<void> {
  const { db, queue, log } = services;
  const closing = new AbortController();
  const stopWork = await queue.work('generate', RUNS_AT_ONCE, (id) => takeTurn(services, id, closing.signal));
  onStop(() => {
    closing.abort();
    return stopWork();
  });
  const sweep = async () => queue.add(db, 'generate', await dueRuns(services));
  onStop(repeat({ name: 'The sweep for due runs', everyMs: 10 * SECOND, log, startNow: true }, sweep));
}

/** Writes whatever is due to its end, for a process that runs no worker. */
export async function writeDueRuns(services: Services): Promise<void> {
  for (let due = await dueRuns(services); due.length > 0; due = await dueRuns(services)) {
    for (const { id } of due) await takeTurn(services, id);
  }
}

async function dueRuns({ db, clock }: Services) {
  const due = await db.select({ id: runs.id, dueAt: runs.dueAt }).from(runs).where(lte(runs.dueAt, clock()));
  return due.map(({ id, dueAt }) => ({ id, runAt: dueAt ?? clock() }));
}

async function takeTurn(services: Services, id: string, closing?: AbortSignal): Promise<void> {
  const { db, clock, log } = services;
  const leaseId = randomUUID();
  const lease = () => ({ leaseId, dueAt: after(clock(), LEASE_MS) });
  const [run] = await db
    .update(runs)
    .set(lease())
    .where(and(eq(runs.id, id), lte(runs.dueAt, clock())))
    .returning();
  if (!run) return;

  const lost = new AbortController();
  const signal = closing ? AbortSignal.any([lost.signal, closing]) : lost.signal;
  const ours = and(eq(runs.id, id), eq(runs.leaseId, leaseId));
  async function renew(within: Services): Promise<boolean> {
    const held = await within.db.update(runs).set(lease()).where(ours).returning({ id: runs.id });
    if (held.length === 0) lost.abort();
    return held.length > 0;
  }
  const commit: RunContext['commit'] = (work) =>
    inTransaction(services, async (within) => {
      await lockWorkspace(within.db, run.workspaceId);
      if (!(await renew(within))) throw lost.signal.reason;
      return work(within);
    });

  // The heartbeat also hears of a cancel, and cuts off the model's call.
  const stopHeartbeat = repeat({ name: "A run's heartbeat", everyMs: HEARTBEAT_MS, log }, () =>
    renew(services),
  );
  const { more, stop } = await loadRunContext(services, run, { signal, commit })
    .then(writeForATurn)
    .catch((error: unknown) => {
      if (!signal.aborted) log.error({ err: error, id }, 'A run failed');
      return { more: signal.aborted, stop: stopFor(error) };
    });
  await stopHeartbeat();

  await inTransaction(services, async (within) => {
    await lockWorkspace(within.db, run.workspaceId);
    if (!(await renew(within))) return;
    if (!more) return endRun(within, id, stop ?? run.stop ?? undefined);
    const dueAt = clock();
    await within.db.update(runs).set({ dueAt, leaseId: null }).where(ours);
    await within.queue.add(within.db, 'generate', [{ id, runAt: dueAt }]);
  });
}

async function writeForATurn(context: RunContext): Promise<Progress> {
  const ends = performance.now() + TURN_MS;
  const stop = await understandRun(context);
  if (stop) return { more: false, stop };
  await followFacts(context, inRun(context.run.id));
  for (;;) {
    const round = await writeRound(context);
    if (!round.more || context.signal?.aborted || performance.now() > ends) return round;
  }
}
