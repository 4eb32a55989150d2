import { z } from 'zod';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../../server/infra/db/rows.ts';
import { ACCOUNTS } from '../business.ts';
import { send } from '../caller.ts';
import type { Step } from '../step.ts';

const OFFER = 'Coffee gift box, KES 2,400. Three of our roasts, wrapped and ready to give.';
const livePosts = z.array(z.object({ id: z.string(), network: z.string(), text: z.string() }));

const COMMENTS: [network: string, author: string, text: string][] = [
  ['facebook', 'Sample Otieno', 'Do you deliver?'],
  ['instagram', 'sample.zawadi', 'hm'],
  ['facebook', 'Sample Wanjiru', 'Mko wapi? Na bei?'],
  ['instagram', 'sample.baraka', 'bei?'],
];

/** Buyers have just asked about a product, and nobody has answered yet. */
export const leaveQuestions: Step = async ({ call, control, origin, present, runUntil }) => {
  const { products } = await call('GET /api/products');
  const { id, mediaIds } = onlyRow(products.filter(({ name }) => OFFER.startsWith(name)));
  const { channels } = await call('GET /api/platforms');
  const channelIds = channels.flatMap((one) =>
    COMMENTS.some(([network]) => network === one.network) ? one.id : [],
  );
  await call('POST /api/save-post', {
    body: {
      type: 'promotional',
      text: OFFER,
      media: mediaIds,
      productIds: [id],
      channelIds,
      scheduledTime: present.toISOString(),
    },
  });
  await runUntil(present);

  const posts = livePosts.parse(await send('GET', `${origin}/sandbox/control/posts`, undefined));
  for (const [network, author, text] of COMMENTS) {
    const post = onlyRow(posts.filter((one) => one.network === network && one.text === OFFER));
    await control('comment', { postId: post.id, author, text });
  }
  const from = { network: 'facebook', account: ACCOUNTS[0]?.handle, author: 'Sample Halima' };
  await control('message', { ...from, text: 'Habari!', time: after(present, -MINUTE) });
  await control('message', { ...from, text: 'Chocolate cake bado iko?' });
  await call('POST /api/inbox/refresh');
};
