import { and, eq, inArray, max, not, type SQL } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunIdea } from '../../../contract/runs.ts';
import { after, MINUTE, PAST_TIME_GRACE } from '../../../domain/time/durations.ts';
import { inZone } from '../../../domain/time/in-zone.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { listAllChannels } from '../channels/channels.ts';
import { hasScheduledDelivery } from '../posts/post-views.ts';
import { awaitsApproval, deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { allWordings } from './edit-post.ts';
import { hasFlags, isUnsaved } from './filters.ts';
import { followFacts } from './follow-facts.ts';
import { freeTimes } from './free-times.ts';
import { ownRunOf, requireOwnRun } from './own-run.ts';
import { titleOf, viewIdea } from './post-views.ts';
import {
  countIdeas,
  getRun,
  ideaIdsWith,
  ideasWith,
  inRun,
  theseWordings,
  topicFinder,
  topicsOfIdea,
  type WordedIdea,
} from './rows.ts';
import { loadRunContext, type RunContext } from './run-context.ts';
import { isReady, saveIdea } from './save-idea.ts';
import { currentFlags } from './store-draft.ts';
import { generatedPosts, ideas, type Run } from './tables.ts';

const IDEAS_PER_CALL = 25;
/** A post that is due this soon would be published before anyone could cancel it. */
const AT_ONCE = 2 * MINUTE;

type Route = 'POST /api/runs/:id/schedule';
type Choices = Partial<Pick<Received<Route, 'body'>, 'moveOverdue' | 'moveDue' | 'needsApproval'>>;

function timingOf(time: Date, now: Date) {
  if (time < after(now, -PAST_TIME_GRACE)) return 'overdue';
  return time < after(now, AT_ONCE) ? 'now' : 'later';
}

export async function previewSchedule({ db, clock }: Services, workspaceId: string, id: string) {
  const run = await getRun(db, workspaceId, id);
  const find = await topicFinder(db, run.id);
  const connected = await listAllChannels(db, workspaceId);
  const unsaved = await ideasWith(db, and(inRun(id), isUnsaved));
  return unsaved
    .map((idea): Received<'GET /api/runs/:id/schedule', 'output'>[number] => ({
      ideaId: idea.id,
      title: titleOf(idea, find(idea.topicIds)),
      scheduledTime: idea.wordings[0].scheduledAt.toISOString(),
      networks: idea.wordings.map(({ network }) => network),
      drafts: idea.wordings.filter((wording) => !isReady(wording, connected)).map(({ network }) => network),
      timing: timingOf(idea.wordings[0].scheduledAt, clock()),
      flagged: idea.wordings.some(({ flags }) => flags.length > 0),
    }))
    .toSorted((a, b) => a.scheduledTime.localeCompare(b.scheduledTime));
}

/** Each idea is saved in its own transaction and only once, so the call is safe to repeat. */
export async function scheduleRun(
  services: Services,
  actor: Actor,
  id: string,
  { includeFlagged, skip, ...choices }: Received<Route, 'body'>,
): Promise<Received<Route, 'output'>> {
  const { db } = services;
  const context = await loadRunContext(services, await requireOwnRun(db, actor, id));

  const wanted = and(inRun(id), isUnsaved, includeFlagged ? undefined : not(hasFlags));
  const next = await ideaIdsWith(db, wanted, { limit: IDEAS_PER_CALL, offset: skip });
  await followFacts(context, inArray(generatedPosts.ideaId, next));

  const postIds: string[] = [];
  const refused: string[] = [];
  for (const ideaId of next) {
    const which = and(wanted, allWordings(ideaId));
    try {
      postIds.push(...(await save(context, actor, which, choices)));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      refused.push(error.message);
      await db.update(generatedPosts).set({ problem: error.message }).where(which);
    }
  }
  const drafts = await db
    .selectDistinct({ id: deliveries.postId })
    .from(deliveries)
    .where(and(inArray(deliveries.postId, postIds), eq(deliveries.state, 'draft')));
  const unsaved = await countIdeas(db, wanted);
  const unapproved = await db.$count(
    posts,
    and(inArray(posts.id, postIds), awaitsApproval(posts), hasScheduledDelivery),
  );
  const left = Math.max(0, unsaved - skip - refused.length);
  return { scheduled: postIds.length - drafts.length, unapproved, drafts: drafts.length, refused, left };
}

export async function scheduleOwnIdea(services: Services, actor: Actor, id: string): Promise<RunIdea> {
  const run = await ownRunOf(services.db, actor, ideas, id);
  await scheduleIdea(services, actor, run, id);
  return viewIdea(services.db, run, id);
}

/** False if another call has saved it first. */
export async function scheduleIdea(
  services: Services,
  actor: Actor,
  run: Run,
  ideaId: string,
): Promise<boolean> {
  const context = await loadRunContext(services, run);
  await followFacts(context, allWordings(ideaId));
  return (await save(context, actor, and(allWordings(ideaId), isUnsaved), {})).length > 0;
}

function save(
  { commit, run }: RunContext,
  actor: Actor,
  which: SQL | undefined,
  choices: Choices,
): Promise<string[]> {
  return commit(async (services) => {
    const { db } = services;
    const [idea] = await ideasWith(db, which);
    if (!idea) return [];
    const time = await movedTime(services, actor, idea, choices);
    if (time) {
      const topics = await topicsOfIdea(db, idea);
      const moved = { ...idea.wordings[0], flags: [], scheduledAt: time };
      const [over] = currentFlags(moved, idea, topics, actor.workspace);
      if (over) throw badInput('past_time', over.message);
      await db.update(generatedPosts).set({ scheduledAt: time }).where(theseWordings(idea.wordings));
      // Nobody picked the new time, so the post counts as auto-scheduled.
      for (const wording of idea.wordings) Object.assign(wording, { scheduledAt: time, suggestedAt: time });
    }
    return saveIdea(services, actor, run, idea, choices.needsApproval);
  });
}

async function movedTime(
  services: Services,
  { workspace }: Actor,
  idea: WordedIdea,
  { moveOverdue, moveDue }: Choices,
) {
  const now = services.clock();
  const timing = timingOf(idea.wordings[0].scheduledAt, now);
  if (timing === 'overdue' && moveOverdue) return afterTheRest(services.db, idea, workspace.timeZone, now);
  if (timing !== 'now' || !moveDue) return undefined;
  const free = await freeTimes(
    services,
    workspace,
    idea.wordings.map(({ network }) => network),
  );
  return free.take(free.earliest);
}

/** The first time after the run's last post that has the idea's own time of day. */
async function afterTheRest(
  db: Db,
  { runId, wordings: [own] }: WordedIdea,
  timeZone: string,
  now: Date,
): Promise<Date> {
  const [row] = await db
    .select({ last: max(generatedPosts.scheduledAt) })
    .from(generatedPosts)
    .where(inRun(runId, 'written', 'waiting'));
  const last = row?.last && row.last > now ? row.last : now;
  const sameDay = inZone(last, timeZone).withPlainTime(inZone(own.scheduledAt, timeZone).toPlainTime());
  const isLater = sameDay.epochMilliseconds > last.getTime();
  return new Date((isLater ? sameDay : sameDay.add({ days: 1 })).epochMilliseconds);
}
