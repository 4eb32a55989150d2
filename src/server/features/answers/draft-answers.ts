import type { AnswerDraft } from '../../../contract/answers.ts';
import type { Received } from '../../../contract/index.ts';
import { fitAnswer } from '../../../domain/answers/fit-answer.ts';
import { readyAnswer, type AnswerFacts } from '../../../domain/answers/ready-answer.ts';
import { shownPrice } from '../../../domain/brand/products.ts';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import type { Actor } from '../access/actor.ts';
import { textModelOf } from '../ai/text-model.ts';
import { requireFeature } from '../billing/limits.ts';
import { findItems, getItem, isShownTo } from '../inbox/items.ts';
import type { Item } from '../inbox/tables.ts';
import type { Services } from '../services.ts';
import { draftWithModel } from './draft-with-model.ts';
import { gatherFacts, onlyProduct, readShop, withOrderLink } from './gather-facts.ts';

export async function draftAnswers(services: Services, actor: Actor, ids: string[]): Promise<AnswerDraft[]> {
  const { workspace } = actor;
  await requireFeature(services, workspace.id, 'inbox');
  const shop = await readShop(services, workspace.id);
  const drafts: AnswerDraft[] = [];
  for (const item of await findItems(services.db, workspace.id, ids, isShownTo(actor))) {
    const facts = await gatherFacts(services, shop, item);
    drafts.push(
      draftOf(item, item.asks.length > 0 ? await withOrderLink(services, shop, item, facts) : facts),
    );
  }
  return drafts;
}

export async function draftAnswer(
  services: Services,
  actor: Actor,
  id: string,
  wanted: Received<'POST /api/inbox/:id/draft', 'body'>,
): Promise<Received<'POST /api/inbox/:id/draft', 'output'>> {
  const workspaceId = actor.workspace.id;
  await requireFeature(services, workspaceId, 'inbox');
  const item = await getItem(services.db, actor, id);
  const shop = await readShop(services, workspaceId);
  const facts = await withOrderLink(services, shop, item, await gatherFacts(services, shop, item, wanted));
  // Someone who picks a product for "this one?" or a photo wants to give its price.
  const asks = wanted.productId && item.asks.length === 0 ? ['price' as const] : item.asks;
  const draft = draftOf({ ...item, asks }, facts);
  if (!wanted.useModel) {
    const mayAsk = !inboxRulesOf(item.network)?.barsSharing;
    return { draft, hasModel: mayAsk && (await textModelOf(services)) !== undefined };
  }
  return {
    draft: { ...draft, text: await draftWithModel(services, actor, item, facts), gaps: [] },
    hasModel: true,
  };
}

function draftOf({ id, text, asks, network }: Item, facts: AnswerFacts): AnswerDraft {
  const { sentences = [], gaps = [] } = readyAnswer(text, asks, facts) ?? {};
  const product = onlyProduct(facts);
  return {
    itemId: id,
    text: fitAnswer(sentences, network, facts.isPrivate),
    private: facts.isPrivate,
    gaps,
    productId: product?.id ?? null,
    fillings: {
      product: product?.name ?? null,
      price: product?.price ? shownPrice(product.price) : null,
      link: facts.link ?? null,
    },
  };
}
