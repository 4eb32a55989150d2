import { SHOP_ADDRESS } from './business.ts';
import type { StepContext } from './step.ts';

const PHONE =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';

/** Reads the inbox, sends each ready answer, and marks the rest as done. */
export async function clearInbox({ call }: StepContext): Promise<void> {
  await call('POST /api/inbox/refresh');
  const { items } = await call('GET /api/inbox', { query: { state: 'open', limit: '100' } });
  const { drafts } = await call('POST /api/inbox/drafts', { body: { ids: items.map(({ id }) => id) } });
  for (const { id, whyNoReply } of items) {
    const text = whyNoReply ? '' : drafts.find(({ itemId }) => itemId === id)?.text;
    if (text) await call('POST /api/inbox/:id/reply', { params: { id }, body: { text } });
    else await call('PUT /api/inbox/:id', { params: { id }, body: { state: 'done' } });
  }
}

/** A few people open the shop page from Instagram's bio, and tap an order button. */
export async function visitShop({ origin }: StepContext, day: number): Promise<void> {
  const page = await (await fetch(`${origin}/shop/${SHOP_ADDRESS}?from=instagram`)).text();
  const links = page.match(/\/go\/\w+/g) ?? [];
  for (let tap = 0; tap <= -day % 4; tap += 1) {
    const link = links[(tap * -day) % links.length];
    await fetch(`${origin}${link}`, { redirect: 'manual', headers: { 'user-agent': PHONE } });
  }
}
