import { and, eq, gt, inArray } from 'drizzle-orm';
import type { WeekDraft, WeekView } from '../../../../contract/again.ts';
import { WEEK_POSTS } from '../../../../domain/posts/repeats.ts';
import { loadFiles } from '../../media/load-files.ts';
import { toMediaItem } from '../../media/media.ts';
import { isPaused } from '../../posts/decide-holds.ts';
import { hasDelivery, toPostViews } from '../../posts/post-views.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import { isUnsaved } from '../../runs/filters.ts';
import { ideasWith } from '../../runs/rows.ts';
import { generatedPosts, runs } from '../../runs/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { showings, type WeekPlan } from '../tables.ts';
import { daysToDraft, nextDraftAt } from './calendar.ts';
import { weekPlanOf } from './set-week.ts';

const OFF: WeekView = {
  enabled: false,
  postsPerWeek: WEEK_POSTS.usual,
  channelIds: [],
  nextDraftAt: null,
  writing: false,
  note: null,
  drafts: [],
};

export async function viewWeek(services: Services, { id, timeZone }: Workspace): Promise<WeekView> {
  const { db, clock } = services;
  const plan = await weekPlanOf(db, id);
  if (!plan) return OFF;
  const { enabled, postsPerWeek, channelIds, draftedUntil, note } = plan;
  const isDue = daysToDraft(clock(), timeZone, draftedUntil) !== undefined;
  const [run] = plan.runId ? await db.select().from(runs).where(eq(runs.id, plan.runId)) : [];
  const drafts = [...(await newDrafts(services, plan)), ...(await poolDrafts(services, id))];
  return {
    enabled,
    postsPerWeek,
    channelIds,
    nextDraftAt: enabled && draftedUntil && !isDue ? nextDraftAt(draftedUntil, timeZone).toISOString() : null,
    writing: run?.writing || (enabled && isDue && note === null && !(await isPaused(db, id))),
    note: [note, run?.stop?.reason].filter(Boolean).join(' ') || null,
    drafts: drafts.toSorted((a, b) => a.scheduledTime.localeCompare(b.scheduledTime)),
  };
}

async function newDrafts(
  { db, clock }: Services,
  { workspaceId, runId, lastRunId }: WeekPlan,
): Promise<WeekDraft[]> {
  const inRuns = inArray(
    generatedPosts.runId,
    [runId, lastRunId].filter((id) => id !== null),
  );
  const ideas = await ideasWith(db, and(inRuns, isUnsaved, gt(generatedPosts.scheduledAt, clock())));
  const filesOf = await loadFiles(
    db,
    workspaceId,
    ideas.flatMap(({ wordings }) => wordings[0].mediaIds),
  );
  return ideas.map(({ id, runId: inRun, wordings }) => ({
    id,
    runId: inRun,
    scheduledTime: wordings[0].scheduledAt.toISOString(),
    wordings: wordings.map(({ network, text }) => ({ network, text })),
    picture: filesOf(wordings[0].mediaIds).map(toMediaItem)[0] ?? null,
    problem: wordings.flatMap(({ flags }) => flags)[0]?.message ?? null,
  }));
}

async function poolDrafts({ db, clock }: Services, workspaceId: string): Promise<WeekDraft[]> {
  const rows = await db
    .select({ post: posts })
    .from(showings)
    .innerJoin(posts, eq(posts.id, showings.postId))
    .where(
      and(
        eq(showings.workspaceId, workspaceId),
        eq(showings.cause, 'week'),
        gt(posts.scheduledAt, clock()),
        hasDelivery(eq(deliveries.state, 'draft')),
      ),
    );
  const views = await toPostViews(
    db,
    rows.map(({ post }) => post),
  );
  return views.map(({ id, scheduledTime, postText, media, deliveries: own }) => ({
    id,
    runId: null,
    scheduledTime,
    wordings: own.map(({ network, text }) => ({ network, text: text ?? postText })),
    picture: media[0] ?? null,
    problem: own.find(({ problem }) => problem)?.problem ?? null,
  }));
}
