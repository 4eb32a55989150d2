import { and, desc, eq, inArray, isNotNull, lt, type SQL } from 'drizzle-orm';
import type { RunStop } from '../../../domain/planning/runs.ts';
import type { Idea } from '../../../domain/writing/idea.ts';
import { ModelRefused } from '../../integrations/ai/text-model.ts';
import { sellingAngleOf, soldLately } from '../analytics/sales/sold-lately.ts';
import { checkAllowance, reserve } from '../billing/allowance.ts';
import { PlanLimitError } from '../billing/limits.ts';
import { filesAmong } from '../media/load-files.ts';
import { whyDown } from '../writer/choose-writer.ts';
import type { Assignment, Draft, Refusal } from '../writer/writer.ts';
import { fillWithRepeats } from './repeats.ts';
import { ideasWith, inRun, theseWordings, topicFinder, type WordedIdea } from './rows.ts';
import { recallRun, outlineOf, stopFor, type RunContext, type Progress } from './run-context.ts';
import { factsOf } from './stated-facts.ts';
import { freshlyWritten, isInRun, picturesOf, currentFlags, storeWording } from './store-draft.ts';
import { generatedPosts, ideas, type TopicRow } from './tables.ts';

const PLANNED_AT_ONCE = 15;
const PLANS_RECALLED = 30;
const FAILURES_IN_A_ROW = 3;

type Task = WordedIdea & { topics: TopicRow[] };

/** Writes the next waiting ideas, or the next among `only`. */
export async function writeRound(context: RunContext, only?: SQL): Promise<Progress> {
  const { services, run, writer } = context;
  const waiting = and(inRun(run.id, 'waiting'), only);
  const find = await topicFinder(services.db, run.id);
  const found = await ideasWith(services.db, waiting, PLANNED_AT_ONCE);
  const [next] = found;
  if (!next) return { more: false };
  const obstacle = await whyCannotWrite(context, next);
  if (obstacle) return { more: false, stop: obstacle };

  try {
    // The first post is written alone, so that the user sees it sooner.
    const tasks = await affordable(
      context,
      found
        .slice(0, next.position === 0 ? 1 : undefined)
        .map((idea) => ({ ...idea, topics: find(idea.topicIds) })),
    );
    const now = tasks.slice(0, writer.ideasPerCall * writer.callsAtOnce);
    if (now.some(({ plan }) => !plan)) await planIdeas(context, tasks);
    context.memory ??= await recallRun(context);
    const batches = Array.from({ length: Math.ceil(now.length / writer.ideasPerCall) }, (_, at) =>
      now.slice(at * writer.ideasPerCall, (at + 1) * writer.ideasPerCall),
    );
    // Waits for every call, even after a failure, so that none is still writing when the job ends.
    for (const outcome of await Promise.allSettled(
      batches.map((batch) => writeBatch(context, batch, waiting)),
    ))
      if (outcome.status === 'rejected') throw outcome.reason;
  } catch (error) {
    if (!(error instanceof PlanLimitError)) return { more: false, stop: stopFor(error) };
    if (!run.allowRepeats) return { more: false, stop: { kind: 'plan_limit', reason: error.message } };
    await fillWithRepeats(context, waiting, error.message);
  }
  return { more: true };
}

const costs = ({ run }: RunContext, { delivered }: Task) => !run.isFallback && !delivered;

/** As many of the tasks as the allowance covers. Throws if that is none. */
async function affordable(context: RunContext, tasks: Task[]): Promise<Task[]> {
  const free = tasks.filter((task) => !costs(context, task));
  if (free.length > 0) return free;
  const { workspaceId } = context.run;
  const claim = { workspaceId, allowance: 'aiPosts', count: tasks.length, partial: true } as const;
  return tasks.slice(0, await checkAllowance(context.services, claim));
}

export async function earlierPlans({ services, run }: RunContext): Promise<Idea[]> {
  const planned = await services.db
    .select({ plan: ideas.plan })
    .from(ideas)
    .where(and(eq(ideas.runId, run.id), isNotNull(ideas.plan)))
    .orderBy(desc(ideas.position))
    .limit(PLANS_RECALLED);
  return planned.flatMap(({ plan }) => plan ?? []).toReversed();
}

async function planIdeas(context: RunContext, tasks: Task[]): Promise<void> {
  const open = tasks.filter(({ plan }) => !plan);
  const outlines = open.map((task) => outlineOf(context, task, task.topics));
  const { services, workspace, run } = context;
  const sold = await soldLately(services.db, workspace, 'postId', run.createdAt);
  const best = await sellingAngleOf(services.db, workspace, sold, run.createdAt);
  const input = { ...context.input, sellingAngle: best?.angle };
  const plans = await context.writer.plan(input, outlines, await earlierPlans(context));
  await context.commit(async ({ db }) => {
    for (const [at, task] of open.entries()) {
      task.plan = plans[at] ?? null;
      await db.update(ideas).set({ plan: task.plan }).where(eq(ideas.id, task.id));
    }
  });
}

export async function assignmentOf(
  context: RunContext,
  idea: WordedIdea,
  topics: TopicRow[],
): Promise<Assignment> {
  if (!idea.plan) throw new Error('An idea has no plan.');
  const ids = topics.length === 1 ? (topics[0]?.mediaIds ?? []) : [];
  const photos = await filesAmong(context.services.db, idea.workspaceId, ids);
  const networks = idea.wordings.map(({ network }) => network);
  return {
    ...outlineOf(context, idea, topics),
    ...idea.plan,
    networks,
    photo: photos[idea.turn % photos.length],
  };
}

async function writeBatch(context: RunContext, tasks: Task[], waiting: SQL | undefined): Promise<void> {
  const { writer, input, memory = await recallRun(context) } = context;
  const assignments = await Promise.all(tasks.map((task) => assignmentOf(context, task, task.topics)));
  const outcomes = await writer.write(input, assignments, memory).catch((error: unknown) => {
    if (!(error instanceof ModelRefused)) throw error;
    return tasks.map((): Refusal => ({ reason: whyDown(error) }));
  });
  for (const [at, task] of tasks.entries()) {
    const outcome = outcomes[at];
    if (outcome && 'wordings' in outcome) await storeDraft(context, task, outcome);
    else if (outcome) await storeRefusal(context, task, outcome, waiting);
  }
}

/**
 * The allowance is charged in the transaction that stores the idea, so a failure, a cancel or a crash costs
 * nothing.
 */
async function storeDraft(context: RunContext, task: Task, draft: Draft): Promise<void> {
  const { run, writer, input } = context;
  const pictures = await picturesOf(context, task, task.topics, draft);
  await context.commit(async (services) => {
    const { db } = services;
    if (await isInRun(db, run.id, draft)) return;
    if (costs(context, task))
      await reserve(services, { workspaceId: run.workspaceId, allowance: 'aiPosts', count: 1 });
    const stated = factsOf(input.brand, task.topics, run.brief.day);
    await db
      .update(ideas)
      .set({ plan: draft.idea, poster: draft.poster, stated, shift: null, delivered: true })
      .where(eq(ideas.id, task.id));
    for (const wording of task.wordings) {
      const text = draft.wordings.find(({ network }) => network === wording.network)?.text ?? '';
      const mediaIds = pictures(wording.network).map(({ id }) => id);
      const fresh = freshlyWritten(wording, text, context.workspace);
      const flags = currentFlags({ ...wording, ...fresh, flags: [] }, task, task.topics, context.workspace);
      const options = { ...(run.brief.orderLink && sells(task) && { orderLink: true }), ...wording.options };
      await storeWording(db, wording, {
        ...fresh,
        state: 'written',
        flags,
        mediaIds,
        options,
        model: writer.model,
      });
    }
  });
}

/** "Order here" would be out of place under a greeting, a vacancy or an apology. */
const sells = ({ phase, occasion, topics }: Task) =>
  phase !== 'tease' &&
  !occasion &&
  topics.some(({ facts }) => ['offer', 'introduction'].includes(facts.kind));

async function storeRefusal(
  context: RunContext,
  task: Task,
  { reason, ranOut }: Refusal,
  waiting: SQL | undefined,
): Promise<void> {
  const { run, services } = context;
  const its = theseWordings(task.wordings);
  if (!ranOut) {
    await context.commit(async ({ db }) => {
      await db.update(generatedPosts).set({ state: 'failed', problem: reason }).where(its);
      await db.update(ideas).set({ plan: null }).where(eq(ideas.id, task.id));
    });
    return;
  }
  // When a topic has nothing new left to say, its later ideas are skipped too, except in a campaign or on an
  // occasion.
  const alike = services.db
    .select({ id: ideas.id })
    .from(ideas)
    .where(and(eq(ideas.runId, run.id), eq(ideas.topicIds, task.topicIds)));
  const rest = run.campaignId || task.occasion ? its : and(waiting, inArray(generatedPosts.ideaId, alike));
  if (run.brief.plan === 'custom' || task.turn === 0) return fillWithRepeats(context, rest, reason);
  await context.commit(async ({ db }) =>
    db.update(generatedPosts).set({ state: 'spare', problem: reason }).where(rest),
  );
}

/** Stops the run after several failures in a row, since each failed call to the model still costs money. */
async function whyCannotWrite(
  { services, writer }: RunContext,
  { runId, position }: WordedIdea,
): Promise<RunStop | undefined> {
  if (!writer.model) return undefined;
  const before = await services.db
    .selectDistinctOn([ideas.position], { state: generatedPosts.state, problem: generatedPosts.problem })
    .from(ideas)
    .innerJoin(generatedPosts, eq(generatedPosts.ideaId, ideas.id))
    .where(and(inRun(runId, 'failed', 'written', 'dropped'), lt(ideas.position, position)))
    .orderBy(desc(ideas.position))
    .limit(FAILURES_IN_A_ROW);
  if (before.filter(({ state }) => state === 'failed').length < FAILURES_IN_A_ROW) return undefined;
  return { kind: 'unusable', reason: `${FAILURES_IN_A_ROW} posts in a row failed. ${before[0]?.problem}` };
}
