import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { PLAN_DAYS } from '../../../domain/planning/brief.ts';
import { MAX_RUN_POSTS } from '../../../domain/planning/runs.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { badInput } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { requireChannels } from '../channels/channels.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { checkCanWrite, discardRun, resumeRun } from './control.ts';
import { storeSteps, targetsOf, timesFor, type Step } from './lay-out.ts';
import { mayKeepProducts, requireScopeForPrices, readRunRequest, type RunRequest } from './read-request.ts';
import { loadRunContext } from './run-context.ts';
import { runs } from './tables.ts';
import { readRunBrief, storeReading } from './understand.ts';

export const RUNS: RateLimit = { name: 'runs', what: 'runs', max: 60, windowMs: HOUR };

export interface NewRun extends RunRequest {
  idempotencyKey?: string | undefined;
  steps: Step[];
  fitsHours?: boolean;
  campaignId?: string;
  authorId?: string | null;
  keepsProducts: boolean;
  /** Write only the first idea, and leave the rest planned. */
  preview?: boolean;
  useTemplates?: boolean;
}

/** Stores a run and queues it. The templates read its brief at once, so that what they cannot write is refused. */
export async function startRun(services: Services, workspace: Workspace, newRun: NewRun): Promise<string> {
  const { db, clock } = services;
  const { steps, preview, useTemplates = false, ...columns } = newRun;
  checkSize(steps.reduce((sum, { targets }) => sum + targets.length, 0));
  const [run] = await db
    .insert(runs)
    .values({
      ...columns,
      useTemplates,
      workspaceId: workspace.id,
      listed: true,
      createdAt: clock(),
      touchedAt: clock(),
    })
    .onConflictDoNothing()
    .returning();
  if (!run) {
    const same = and(
      eq(runs.workspaceId, workspace.id),
      eq(runs.idempotencyKey, newRun.idempotencyKey ?? ''),
    );
    const [earlier] = await db.select({ id: runs.id }).from(runs).where(same);
    // If the earlier request failed and its run is gone, this one starts afresh.
    return earlier?.id ?? startRun(services, workspace, newRun);
  }

  // In steps, since one long transaction would hold up everyone on the embedded database. No worker has the run yet.
  try {
    await checkCanWrite(services, run, { useTemplates, allowRepeats: false });
    const context = await loadRunContext(services, run, { commit: (work) => work(services) });
    const reading = context.writer.model ? undefined : await readRunBrief(context);
    await storeSteps(db, run, steps);
    if (reading) await storeReading(context, reading);
    await resumeRun(services, workspace.id, run.id, { preview, useTemplates, allowRepeats: false });
    return run.id;
  } catch (error) {
    await discardRun(services, workspace.id, run.id);
    throw error;
  }
}

export async function startRequestedRun(
  services: Services,
  actor: Actor,
  request: Received<'POST /api/runs', 'body'>,
): Promise<string> {
  await limitRate(services, actor, RUNS);
  requireScopeForPrices(actor, request);
  const { workspace, userId } = actor;
  const { platforms, plan, postsPerDay, preview, useTemplates, idempotencyKey } = request;
  const count = plan === 'custom' ? postsPerDay * request.days : PLAN_DAYS[plan].length;
  checkSize(count * platforms.length);
  await requireChannels(services.db, workspace.id, request.channelIds);
  const targets = await targetsOf(services.db, workspace.id, platforms, request.channelIds);
  const briefAndPictures = await readRunRequest(services, workspace, request);
  const times = await timesFor(services, workspace, request, count);
  const isOneADay = plan !== 'custom' || (postsPerDay === 1 && request.spacing === 'best');
  return startRun(services, workspace, {
    ...briefAndPictures,
    idempotencyKey,
    steps: times.map((time) => ({ time, targets })),
    fitsHours: isOneADay && count > 1 && !request.startTime,
    preview,
    useTemplates,
    authorId: userId,
    keepsProducts: mayKeepProducts(actor),
  });
}

export function checkSize(posts: number): void {
  if (posts >= 1 && posts <= MAX_RUN_POSTS) return;
  const [asked, most] = [posts, MAX_RUN_POSTS].map((count) => count.toLocaleString('en'));
  throw badInput(
    'run_size',
    `This plan is ${asked} posts, and a run holds from 1 to ${most}. Change the days or the posts per day.`,
  );
}
