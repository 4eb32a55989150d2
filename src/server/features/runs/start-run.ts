import type { Received } from '../../../contract/index.ts';
import { MAX_RUN_POSTS } from '../../../domain/runs.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import type { Actor } from '../posts/approval/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { runs, type Run } from './tables.ts';
import { resumeRun } from './control.ts';
import { readOrder, slotsOn, storePlan, type PlannedSlot } from './plan.ts';

export interface NewRun extends Pick<Run, 'commission' | 'pictures'> {
  slots: PlannedSlot[];
  campaignId?: string;
  authorId?: string | null;
  /** Write only each network's first post, and leave the rest planned. */
  preview?: boolean;
  useTemplates?: boolean;
}

/** Stores a run and queues it, in the caller's transaction if there is one. Gives its id. */
export async function startRun(outer: Services, workspace: Workspace, order: NewRun): Promise<string> {
  const { slots, commission, pictures, campaignId, authorId, preview, useTemplates = false } = order;
  checkSize(slots.length);
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const owner = { workspaceId: workspace.id, campaignId, authorId, createdAt: clock(), touchedAt: clock() };
    const run = onlyRow(
      await db
        .insert(runs)
        .values({ ...owner, listed: true, commission, pictures })
        .returning(),
    );
    await storePlan(db, run, { slots, timeZone: workspace.timeZone });
    await resumeRun(services, workspace.id, run.id, { preview, useTemplates, allowRepeats: false });
    return run.id;
  });
}

export async function startRequestedRun(
  services: Services,
  { workspace, userId }: Actor,
  request: Received<'POST /api/runs', 'body'>,
): Promise<string> {
  const { platforms, preview, useTemplates } = request;
  const count = request.postsPerDay * request.days;
  checkSize(count * platforms.length);
  const order = await readOrder(services.db, workspace.id, request);
  const slots: PlannedSlot[] = [];
  for (const network of platforms)
    slots.push(...(await slotsOn(services, workspace, request, { network, count })));
  return startRun(services, workspace, { ...order, slots, preview, useTemplates, authorId: userId });
}

export function checkSize(posts: number): void {
  if (posts >= 1 && posts <= MAX_RUN_POSTS) return;
  const [asked, most] = [posts, MAX_RUN_POSTS].map((count) => count.toLocaleString('en'));
  throw badInput(
    'run_size',
    `This plan is ${asked} posts, and a run holds from 1 to ${most}. Change the days or the posts per day.`,
  );
}
