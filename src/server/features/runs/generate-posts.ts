import { and, eq, inArray } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunStop } from '../../../domain/runs.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import { textModelOf } from '../ai/text-model.ts';
import { checkAllowance } from '../billing/allowance.ts';
import type { Actor } from '../posts/approval/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { writerLabel } from './choose-writer.ts';
import { modelFailed } from '../writer/errors.ts';
import { readOrder, slotsOn, storePlan } from './plan.ts';
import { getRun, hadOutage, inRun, stopColumns, writtenOn } from './rows.ts';
import { checkSize } from './start-run.ts';
import { toRunPosts } from './views.ts';
import { picturesFor, writeRound } from './write-round.ts';
import type { Desk } from './write-slots.ts';
import { generatedPosts, runs, type Run, type Slot } from './tables.ts';

type Request = Received<'POST /api/generate-posts', 'body'>;

/** A few posts while the caller waits: a short run, written by the request itself. */
export async function generatePosts(
  services: Services,
  actor: Actor,
  request: Request,
): Promise<Received<'POST /api/generate-posts', 'output'>> {
  const { db } = services;
  const { workspace } = actor;
  const { run, ids } = await inTransaction(services, (within) => plan(within, actor, request));
  const stop = await writeAll(services, run);
  await db.update(runs).set(stopColumns(stop, services.clock())).where(eq(runs.id, run.id));

  const slots = await db
    .select()
    .from(generatedPosts)
    .where(inArray(generatedPosts.id, ids))
    .orderBy(generatedPosts.position);
  await db
    .delete(generatedPosts)
    .where(and(inArray(generatedPosts.id, ids), inRun(run.id, 'waiting', 'failed')));
  const inOrder = request.platforms.flatMap((network) => slots.filter((slot) => slot.network === network));
  const written = inOrder.filter(({ state }) => state === 'written');
  const shortfalls = request.platforms.flatMap((network) => {
    const missed = inOrder.find((slot) => slot.network === network && slot.state !== 'written');
    return missed ? [{ network, reason: missed.problem ?? stop?.reason ?? '' }] : [];
  });

  // Another request took the last of the allowance, so this one is refused as if it had come later.
  if (written.length === 0 && stop?.kind === 'plan_limit')
    await checkAllowance(services, { workspaceId: workspace.id, allowance: 'aiPosts', count: 1 });
  const model = run.useTemplates ? undefined : await textModelOf(services);
  if (model && written.length === 0)
    throw modelFailed(`${shortfalls[0]?.reason} Try again, or use templates.`);
  const posts = await toRunPosts(db, run, written);
  return { posts, runId: run.id, writer: posts[0]?.writer ?? writerLabel(model), shortfalls };
}

async function plan(services: Services, { workspace, userId }: Actor, request: Request) {
  const { db, clock } = services;
  const { platforms, count = platforms.length, runId, useTemplates, allowRepeats } = request;
  const workspaceId = workspace.id;
  const order = await readOrder(db, workspaceId, request);
  if (runId && (await getRun(db, workspaceId, runId)).listed)
    throw conflict('background_run', 'That run is written in the background. Resume it instead.');
  const standsIn = useTemplates && (await hadOutage(services, workspaceId));
  if (!standsIn && !(runId && allowRepeats))
    await checkAllowance(services, { workspaceId, allowance: 'aiPosts', count, partial: true });

  const settings = { ...order, useTemplates, standsIn, allowRepeats, touchedAt: clock() };
  const run = onlyRow(
    await db
      .insert(runs)
      .values({ ...settings, id: runId, workspaceId, authorId: userId, listed: false, createdAt: clock() })
      .onConflictDoUpdate({ target: runs.id, set: settings })
      .returning(),
  );
  checkSize((await db.$count(generatedPosts, inRun(run.id))) + count);

  const stored: Slot[] = [];
  for (const [index, network] of platforms.entries()) {
    const earlier = await writtenOn(db, run.id, network);
    const taken = (earlier.at(-1)?.position ?? -1) + 1;
    const share = Math.floor((count + platforms.length - 1 - index) / platforms.length);
    const slots = await slotsOn(services, workspace, request, {
      network,
      count: taken + share,
      first: earlier[0]?.suggestedAt,
    });
    stored.push(...(await storePlan(db, run, { slots, timeZone: workspace.timeZone, taken })));
  }
  const ids = stored.map(({ id }) => id);
  await db.update(generatedPosts).set({ state: 'waiting' }).where(inArray(generatedPosts.id, ids));
  return { run, ids };
}

async function writeAll(services: Services, run: Run): Promise<RunStop | undefined> {
  const choosePicture = await picturesFor(services, run);
  const desk: Desk = { services, run, choosePicture, commit: (work) => inTransaction(services, work) };
  for (;;) {
    const { more, stop } = await writeRound(desk);
    if (!more) return stop;
  }
}
