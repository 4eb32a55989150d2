import { SHOP_ADDRESS } from '../business.ts';
import type { Step } from '../step.ts';

export const openShop: Step = async ({ call }) => {
  await call('PUT /api/shop', { body: { address: SHOP_ADDRESS, published: true } });
  for (const text of [
    'Karibu! {product} is {price}. We are open from 6:30 until 8.',
    'Pole sana. Message us, and we will put it right today.',
  ])
    await call('POST /api/saved-replies', { body: { text } });
};
