import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunPost } from '../../../contract/runs.ts';
import { posterIdeaOf } from '../../../domain/writing/poster-words.ts';
import { AppError, conflict } from '../../infra/errors.ts';
import { ModelDown, ModelRefused } from '../../integrations/ai/text-model.ts';
import { checkAllowance, reserve } from '../billing/allowance.ts';
import { AI_CAP_REACHED, spendCapReached } from '../billing/spend.ts';
import { inTransaction, type Services } from '../services.ts';
import { modelFor } from './choose-writer.ts';
import { modelFailed, notRevised } from '../writer/errors.ts';
import { runs, type Run, type Slot } from './tables.ts';
import { recall } from '../writer/recall.ts';
import { revise } from '../writer/revise.ts';
import { openPost, storeChanges } from './edit-post.ts';
import { hadOutage, writtenOn } from './rows.ts';
import { picturesFor } from './write-round.ts';

export async function revisePost(
  services: Services,
  workspaceId: string,
  id: string,
  { change, useTemplates }: Received<'POST /api/generated-posts/:id/revise', 'body'>,
): Promise<RunPost> {
  const { run, slot } = await openPost(services, workspaceId, id);
  const model = await modelFor(services, { ...run, useTemplates });
  if (model && (await spendCapReached(services, workspaceId, 'ai')))
    throw await outage(services, run, AI_CAP_REACHED);
  const costs = change.kind === 'regenerate' && !(useTemplates && (await hadOutage(services, workspaceId)));
  const claim = { workspaceId, allowance: 'aiPosts', count: 1 } as const;
  if (costs) await checkAllowance(services, claim);

  const { network, idea, text, edited } = slot;
  const others = (await writtenOn(services.db, run.id, network)).filter(
    (other) => other.id !== id && !other.repeat,
  );
  const memory = await recall(services, workspaceId, network);
  const revision = { ...run.commission, ...memory, network, idea, text, edited, change };
  const revised = await revise(model, { ...revision, others: others.map((other) => other.text) }).catch(
    async (error: unknown) => {
      if (!(error instanceof ModelDown)) throw error;
      const reason = `The AI model ${error.message}.`;
      throw error instanceof ModelRefused ? notRevised(reason) : await outage(services, run, reason);
    },
  );
  if ('reason' in revised) throw notRevised(revised.reason);
  const redrawn = await redraw(services, run, slot, revised.idea);

  return inTransaction(services, async (within) => {
    const { slot: current } = await openPost(within, workspaceId, id);
    if (current.text !== text)
      throw conflict('changed_meanwhile', 'The post was edited meanwhile, so it stays as it is.');
    if (costs) await reserve(within, claim);
    return storeChanges(within.db, run, current, {
      idea: revised.idea,
      text: revised.text,
      flags: revised.flags,
      mediaIds: redrawn && !current.ownMedia ? redrawn : current.mediaIds,
      model: model?.name ?? null,
      repeat: false,
      edited: edited && change.kind !== 'regenerate',
    });
  });
}

/** A picture that was chosen for the old idea would show another product, price or language. */
async function redraw(services: Services, run: Run, slot: Slot, idea: Slot['idea']) {
  const stays = slot.ownMedia || run.pictures.mediaOption === 'manual';
  if (stays || isDeepStrictEqual(idea.poster, slot.idea.poster)) return undefined;
  const choosePicture = await picturesFor(services, {
    ...run,
    pictures: { ...run.pictures, aiPictures: false },
  });
  return (await choosePicture(slot.network, posterIdeaOf(idea, slot.position))).map(({ id }) => id);
}

async function outage({ db, clock }: Services, { id }: Run, reason: string): Promise<AppError> {
  await db.update(runs).set({ outageAt: clock() }).where(eq(runs.id, id));
  return modelFailed(reason);
}
