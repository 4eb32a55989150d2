import { and, eq } from 'drizzle-orm';
import { SECOND } from '../../../domain/time/durations.ts';
import { describeFault } from '../../infra/disk.ts';
import type { JobAttempt, JobOutcome } from '../../infra/jobs/job.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { endRun } from './control.ts';
import { followFacts } from './follow-facts.ts';
import { inRun } from './rows.ts';
import { loadRunContext, type RunContext, type Progress } from './run-context.ts';
import { runs } from './tables.ts';
import { understandRun } from './understand.ts';
import { writeRound } from './write-round.ts';

// After this long a run goes to the back of the queue, so that a month of posts delays nobody's first three.
const TURN_MS = 10 * SECOND;

const isWriting = eq(runs.writing, true);

/** The run was cancelled, deleted or restarted, or another worker has taken it over. */
class RunLost extends Error {}

export const runsBeingWritten = ({ db }: Services) => db.select({ id: runs.id }).from(runs).where(isWriting);

/** Writes the run's next ideas, and ends the run when none is left or it cannot go on. */
export async function writeRun(services: Services, id: string, attempt: JobAttempt): Promise<JobOutcome> {
  const { signal, isStillOurs } = attempt;
  const thisRun = and(eq(runs.id, id), isWriting);
  const [run] = await services.db.select().from(runs).where(thisRun);
  if (!run) return 'done';

  const commit: RunContext['commit'] = (work) =>
    withWorkspaceLock(services, run.workspaceId, async (within) => {
      if (!(await isStillOurs(within.db)) || (await within.db.$count(runs, thisRun)) === 0)
        throw new RunLost();
      return work(within);
    });

  const { more, stop } = await loadRunContext(services, run, { signal, commit })
    .then(writeForATurn)
    .catch((error: unknown): Progress => {
      if (signal.aborted || error instanceof RunLost) return { more: true };
      services.log.error({ err: error, id }, 'A run failed');
      return {
        more: false,
        stop: { kind: 'error', reason: `${describeFault(error)} What was written is kept.` },
      };
    });
  if (more) return 'more';

  await commit((within) => endRun(within, id, stop ?? run.stop ?? undefined)).catch((error: unknown) => {
    if (!(error instanceof RunLost)) throw error;
  });
  return 'done';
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
