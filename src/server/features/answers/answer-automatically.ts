import { fitAnswer } from '../../../domain/answers/fit-answer.ts';
import { productsAsked } from '../../../domain/answers/products-asked.ts';
import { asksOnlyThePrice } from '../../../domain/answers/read-visitor.ts';
import { readyAnswer } from '../../../domain/answers/ready-answer.ts';
import type { EventReader } from '../events/read-events.ts';
import { queueAutomaticReply } from '../inbox/automatic-reply.ts';
import { findItems } from '../inbox/items.ts';
import { automaticSince } from '../inbox/settings.ts';
import type { Item } from '../inbox/tables.ts';
import type { Services } from '../services.ts';
import { gatherFacts, readShop, withOrderLink, type Shop } from './gather-facts.ts';

/** Answers plain price questions from the fixed wordings. The inbox decides who may be answered, and how often. */
export const automaticAnswers: EventReader = {
  name: 'automatic-answers',
  types: ['inbox.received'],
  async read(services, workspaceId, events) {
    if (!(await automaticSince(services.db, workspaceId))) return;
    const ids = events.flatMap(({ type, data }) => (type === 'inbox.received' ? [data.itemId] : []));
    const asking = (await findItems(services.db, workspaceId, ids)).filter(({ asks }) =>
      asks.includes('price'),
    );
    if (asking.length === 0) return;
    const shop = await readShop(services, workspaceId);
    for (const item of asking) await answerIfSure(services, shop, item);
  },
};

async function answerIfSure(services: Services, shop: Shop, item: Item): Promise<void> {
  const facts = await gatherFacts(services, shop, item);
  const names = facts.products.map(({ name }) => name);
  // A picture may show another product, and so may a message that follows an earlier one.
  const isOfThese = !item.attachment && (item.remotePostId !== null || namesOne(item, shop));
  if (!isOfThese || !asksOnlyThePrice(item.text, item.asks, names)) return;
  const answer = readyAnswer(item.text, item.asks, await withOrderLink(services, shop, item, facts));
  if (!answer || answer.gaps.length > 0) return;
  const text = fitAnswer(answer.sentences, item.network, facts.isPrivate);
  if (text) await queueAutomaticReply(services, item.id, text);
}

const namesOne = ({ text }: Item, { products }: Shop) => productsAsked(text, [], products).length > 0;
