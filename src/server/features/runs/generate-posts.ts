import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, max, min, notExists } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunStop } from '../../../domain/planning/runs.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { checkAllowance } from '../billing/allowance.ts';
import { usualTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import { writerLabel } from '../writer/choose-writer.ts';
import { modelFailed } from '../writer/errors.ts';
import { WRITING_REQUESTS } from '../writer/rate-limits.ts';
import { assignTopics } from './assign-topics.ts';
import { followProducts } from './follow-facts.ts';
import { storeSteps, timesFor } from './lay-out.ts';
import { requireOwnRun } from './own-run.ts';
import { toRunPosts } from './post-views.ts';
import { mayKeepProducts, requireScopeForPrices, readRunRequest } from './read-request.ts';
import { hadOutage, ideasWith, inRun, stopColumns } from './rows.ts';
import { loadRunContext, stopFor, type RunContext } from './run-context.ts';
import { checkSize } from './start-run.ts';
import { generatedPosts, ideas, runs, type Run } from './tables.ts';
import { readRunBrief, storeReading } from './understand.ts';
import { writeRound } from './write-round.ts';

type Request = Received<'POST /api/generate-posts', 'body'>;

/** A few posts while the caller waits: a short run, written by the request itself. */
export async function generatePosts(
  services: Services,
  actor: Actor,
  request: Request,
): Promise<Received<'POST /api/generate-posts', 'output'>> {
  const { db } = services;
  await limitRate(services, actor, WRITING_REQUESTS);
  requireScopeForPrices(actor, request);
  const earlier = request.runId ? await requireOwnRun(db, actor, request.runId) : undefined;
  const run = await openRun(services, actor, request, earlier);
  const context = await loadRunContext(services, run);
  const { ideaIds, stop } = await write(context, request);
  await db.update(runs).set(stopColumns(stop, services.clock())).where(eq(runs.id, run.id));

  const ours = inArray(generatedPosts.ideaId, ideaIds);
  const wordings = (await ideasWith(db, ours)).flatMap((idea) => idea.wordings);
  const isWritten = and(eq(generatedPosts.ideaId, ideas.id), eq(generatedPosts.state, 'written'));
  await db.delete(generatedPosts).where(and(ours, inRun(run.id, 'waiting', 'failed', 'spare')));
  await db
    .delete(ideas)
    .where(and(inArray(ideas.id, ideaIds), notExists(db.select().from(generatedPosts).where(isWritten))));
  const inOrder = request.platforms.flatMap((network) =>
    wordings.filter((wording) => wording.network === network),
  );
  const written = inOrder.filter(({ state }) => state === 'written');
  const shortfalls = request.platforms.flatMap((network) => {
    const missed = inOrder.find((wording) => wording.network === network && wording.state !== 'written');
    return missed ? [{ network, reason: missed.problem ?? stop?.reason ?? '' }] : [];
  });

  // A parallel request used up the allowance, so this one gets the usual refusal.
  if (written.length === 0 && stop?.kind === 'plan_limit')
    await checkAllowance(services, { workspaceId: run.workspaceId, allowance: 'aiPosts', count: 1 });
  if (context.writer.model && written.length === 0)
    throw modelFailed(`${shortfalls[0]?.reason ?? stop?.reason} Try again, or use templates.`);
  return {
    posts: await toRunPosts(db, run, written),
    runId: run.id,
    writer: writerLabel(context.writer.model),
    shortfalls,
  };
}

/** A run that is continued with another brief is read anew. */
async function openRun(services: Services, actor: Actor, request: Request, earlier?: Run): Promise<Run> {
  const { workspace, userId } = actor;
  const { db, clock } = services;
  const { runId, useTemplates, allowRepeats } = request;
  const workspaceId = workspace.id;
  const briefAndPictures = await readRunRequest(services, workspace, request);
  if (earlier?.listed)
    throw conflict('background_run', 'That run is written in the background. Resume it instead.');
  const isFallback = useTemplates && (await hadOutage(services, workspaceId));
  if (!isFallback && !(runId && allowRepeats))
    await checkAllowance(services, { workspaceId, allowance: 'aiPosts', count: 1 });

  const settings = {
    ...briefAndPictures,
    useTemplates,
    isFallback,
    allowRepeats,
    keepsProducts: mayKeepProducts(actor),
    touchedAt: clock(),
  };
  if (!earlier) {
    const owner = { workspaceId, authorId: userId, listed: false, createdAt: clock() };
    return db
      .insert(runs)
      .values({ ...settings, ...owner })
      .returning()
      .then(onlyRow);
  }
  const said = ({ brief, pictures }: typeof briefAndPictures) => [
    brief.instruction,
    brief.productIds,
    brief.photos,
    pictures.selectedMedia,
  ];
  const isSame = isDeepStrictEqual(said(earlier), said(briefAndPictures));
  const reading = isSame
    ? { brief: { ...briefAndPictures.brief, day: earlier.brief.day } }
    : { topicIds: [] };
  const [run] = await db
    .update(runs)
    .set({ ...settings, ...reading })
    .where(eq(runs.id, earlier.id))
    .returning();
  if (!run) throw notFound('That run');
  return run;
}

async function write(
  context: RunContext,
  request: Request,
): Promise<{ ideaIds: string[]; stop?: RunStop | undefined }> {
  try {
    if (context.run.topicIds.length === 0) await storeReading(context, await readRunBrief(context));
  } catch (error) {
    return { ideaIds: [], stop: stopFor(error) };
  }
  await followProducts(context);
  const ideaIds = await context.commit((services) => addIdeas(services, context, request));
  for (;;) {
    const { more, stop } = await writeRound(context, inArray(generatedPosts.ideaId, ideaIds));
    if (!more) return { ideaIds, stop };
  }
}

/** Locks the run, so that parallel calls do not give their ideas the same positions. */
async function addIdeas(
  services: Services,
  { run, workspace }: RunContext,
  request: Request,
): Promise<string[]> {
  const { db, clock } = services;
  const { platforms, count = platforms.length } = request;
  checkSize((await db.$count(generatedPosts, inRun(run.id))) + count);
  const { first, last } = onlyRow(
    await db
      .select({ first: min(generatedPosts.suggestedAt), last: max(ideas.position) })
      .from(ideas)
      .innerJoin(generatedPosts, eq(generatedPosts.ideaId, ideas.id))
      .where(eq(ideas.runId, run.id)),
  );
  const taken = (last ?? -1) + 1;
  const times = await timesFor(
    services,
    workspace,
    request,
    Math.ceil(count / platforms.length),
    first ? { first, count: taken } : undefined,
  );
  // The caller saves each wording as a separate post, so a single idea can use each network's own default time.
  const isLone = times.length === 1 && !first && !request.startTime;
  const steps = times.map((time, at) => ({
    time,
    targets: platforms.slice(0, count - at * platforms.length).map((network) => ({
      network,
      channelIds: [],
      ...(isLone && { time: usualTime(clock(), [network]) }),
    })),
  }));
  const ids = await storeSteps(db, run, steps, taken);
  await assignTopics(services, workspace, run, { only: ids });
  await db
    .update(generatedPosts)
    .set({ state: 'waiting' })
    .where(and(inRun(run.id, 'planned'), inArray(generatedPosts.ideaId, ids)));
  return ids;
}
