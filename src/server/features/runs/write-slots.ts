import { and, eq } from 'drizzle-orm';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { RunStop } from '../../../domain/runs.ts';
import { posterIdeaOf } from '../../../domain/writing/poster-words.ts';
import { checkAllowance, reserve } from '../billing/allowance.ts';
import { PlanLimitError } from '../billing/limits.ts';
import { AI_CAP_REACHED, spendCapReached } from '../billing/spend.ts';
import type { Services } from '../services.ts';
import type { ChoosePicture } from './choose-media.ts';
import { modelFor } from './choose-writer.ts';
import { generatedPosts, type Run, type Slot } from './tables.ts';
import { recall } from '../writer/recall.ts';
import { writeSeries, type WrittenPost } from '../writer/write-series.ts';
import { inRun, onNetwork, writtenOn } from './rows.ts';

/** A run in the hands of whoever is writing it. */
export interface Desk {
  services: Services;
  run: Run;
  choosePicture: ChoosePicture;
  signal?: AbortSignal;
  /** Runs the work in a transaction, or throws if the run is no longer this writer's. */
  commit: <Result>(work: (services: Services) => Promise<Result>) => Promise<Result>;
}

const theSlot = ({ id }: Slot) => eq(generatedPosts.id, id);

/** Writes these waiting slots of one network. Gives the reason if the run cannot go on. */
export async function writeSlots(desk: Desk, network: Network, slots: Slot[]): Promise<RunStop | undefined> {
  try {
    return await writeNew(desk, network, slots);
  } catch (error) {
    if (!(error instanceof PlanLimitError)) throw error;
    if (!desk.run.allowRepeats) return { kind: 'plan_limit', reason: error.message };
    await fillRest(desk, network, error.message);
    return undefined;
  }
}

async function writeNew(desk: Desk, network: Network, slots: Slot[]): Promise<RunStop | undefined> {
  const { services, run, signal } = desk;
  const { workspaceId } = run;
  const model = await modelFor(services, run, signal);
  if (model && (await spendCapReached(services, workspaceId, 'ai')))
    return { kind: 'budget', reason: AI_CAP_REACHED };
  const claim = { workspaceId, allowance: 'aiPosts', count: slots.length, partial: true } as const;
  const allowed = run.standsIn ? slots.length : await checkAllowance(services, claim);

  const { posts, failures, stopped } = await writeSeries(model, {
    ...run.commission,
    ...(await recall(services, workspaceId, network)),
    network,
    ideas: slots.slice(0, allowed).map(({ idea }) => idea),
    earlier: await writtenOn(services.db, run.id, network),
  });

  for (const [index, slot] of slots.entries()) {
    const post = posts.find((one) => one.index === index);
    if (post) await storeWritten(desk, slot, post, model?.name);
    const failure = [...failures, model?.hasRefused ? stopped : undefined].find(
      (one) => one?.index === index,
    );
    if (failure) {
      const failed = { state: 'failed', problem: failure.reason } as const;
      await desk.commit(async ({ db }) => db.update(generatedPosts).set(failed).where(theSlot(slot)));
    }
  }
  if (stopped?.kind === 'ran_out') await fillRest(desk, network, stopped.reason);
  return stopped?.kind === 'model_down' && !model?.hasRefused
    ? { kind: 'model_down', reason: stopped.reason }
    : undefined;
}

/** The allowance is taken with the post itself, so one that fails, is cancelled or dies with the process costs none. */
async function storeWritten(
  desk: Desk,
  slot: Slot,
  { idea, text, flags }: WrittenPost,
  model: string | undefined,
) {
  const { workspaceId, standsIn } = desk.run;
  const { network } = slot;
  const media = await desk.choosePicture(network, posterIdeaOf(idea, slot.position));
  const incomplete = missingFrom(network, { text, media, options: slot.options }).length > 0;
  await desk.commit(async (services) => {
    if (!standsIn) await reserve(services, { workspaceId, allowance: 'aiPosts', count: 1 });
    await services.db
      .update(generatedPosts)
      .set({ state: 'written', idea, text, flags, model, incomplete, mediaIds: media.map(({ id }) => id) })
      .where(theSlot(slot));
  });
}

/** No new post can be had for this network: its waiting slots get repeats, if those are allowed, or fail. */
function fillRest({ run, commit }: Desk, network: Network, reason: string): Promise<void> {
  return commit(async ({ db }) => {
    const rest = and(inRun(run.id, 'waiting'), onNetwork(network));
    const mayRepeat = run.allowRepeats && RULES[network].allowsRepeats;
    const written = mayRepeat ? await writtenOn(db, run.id, network) : [];
    // An occasion's greeting suits no other day.
    const originals = written.filter(
      ({ state, repeat, idea }) => state === 'written' && !repeat && !idea.occasion,
    );
    for (const slot of originals.length > 0 ? await db.select().from(generatedPosts).where(rest) : []) {
      const { idea, text, flags, model, edited, mediaIds, options, incomplete } =
        originals[slot.position % originals.length] ?? slot;
      await db
        .update(generatedPosts)
        .set({
          state: 'written',
          repeat: true,
          idea,
          text,
          flags,
          model,
          edited,
          mediaIds,
          options,
          incomplete,
        })
        .where(theSlot(slot));
    }
    await db.update(generatedPosts).set({ state: 'failed', problem: reason }).where(rest);
  });
}
