import { and, desc, eq, lt } from 'drizzle-orm';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import type { RunStop } from '../../../domain/runs.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { textModelOf } from '../ai/text-model.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { pictureChooser, type ChoosePicture } from './choose-media.ts';
import { generatedPosts, type Run, type Slot } from './tables.ts';
import { inRun, loadFiles, onNetwork } from './rows.ts';
import { writeSlots, type Desk } from './write-slots.ts';

// A model's posts are stored one by one, since each costs time and money.
const TEMPLATES_AT_ONCE = 10;
const FAILURES_IN_A_ROW = 3;

export async function picturesFor(services: Services, run: Run): Promise<ChoosePicture> {
  const { db } = services;
  const { workspaceId, pictures, commission } = run;
  const workspace = onlyRow(await db.select().from(workspaces).where(eq(workspaces.id, workspaceId)));
  const filesOf = await loadFiles(db, workspaceId, pictures.selectedMedia);
  const selectedMedia = filesOf(pictures.selectedMedia).map(({ id }) => id);
  return pictureChooser(services, workspace, { ...pictures, selectedMedia }, commission.brand);
}

/** Writes each network's next posts, side by side. `more` is false once nothing waits or the run must stop. */
export async function writeRound(desk: Desk): Promise<{ more: boolean; stop?: RunStop | undefined }> {
  // Every network is waited for, so that none is still writing when the run is handed on.
  const outcomes = await Promise.allSettled(NETWORKS.map((network) => writeNext(desk, network)));
  const stops = outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  });
  const stop = stops.find((one) => one !== undefined);
  const waiting = await desk.services.db.$count(generatedPosts, inRun(desk.run.id, 'waiting'));
  return { more: !stop && waiting > 0, stop };
}

async function writeNext(desk: Desk, network: Network): Promise<RunStop | undefined> {
  const { services, run } = desk;
  const slots = await services.db
    .select()
    .from(generatedPosts)
    .where(and(inRun(run.id, 'waiting'), onNetwork(network)))
    .orderBy(generatedPosts.position)
    .limit((await textModelOf(services)) && !run.useTemplates ? 1 : TEMPLATES_AT_ONCE);
  const [next] = slots;
  return next && ((await hopeless(services, next)) ?? writeSlots(desk, network, slots));
}

/** A model that keeps failing would otherwise be paid for every post of the run. */
async function hopeless({ db }: Services, { runId, network, position }: Slot): Promise<RunStop | undefined> {
  const before = await db
    .select({ state: generatedPosts.state, problem: generatedPosts.problem })
    .from(generatedPosts)
    .where(and(inRun(runId), onNetwork(network), lt(generatedPosts.position, position)))
    .orderBy(desc(generatedPosts.position))
    .limit(FAILURES_IN_A_ROW);
  if (before.filter(({ state }) => state === 'failed').length < FAILURES_IN_A_ROW) return undefined;
  return { kind: 'unusable', reason: `${FAILURES_IN_A_ROW} posts in a row failed. ${before[0]?.problem}` };
}
