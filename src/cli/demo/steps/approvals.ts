import { answerReview } from '../client.ts';
import type { Step } from '../step.ts';

const POSTS = [
  [
    'Facebook',
    'Coming soon: breakfast boxes for your office. Order by 4 pm, and we deliver at 8 the next morning.',
    'brunch',
  ],
  ['X', 'Mandazi and masala chai, KES 150 until 10 am. Every weekday next month.', 'mandazi'],
  [
    'Facebook',
    'Book the courtyard for your chama. Up to 20 guests, and the first pot of tea is on us.',
    'chai',
  ],
  ['X', 'Bring your own cup and take KES 20 off any drink.', 'latte'],
] as const;

/** Four posts on a review link, through which one is approved and one sent back. */
export const askClient: Step = async (context) => {
  const { call, timeOn } = context;
  const gallery = await call('GET /api/media');
  const ids: string[] = [];
  for (const [index, [platform, text, picture]] of POSTS.entries()) {
    const body = {
      platform,
      text,
      media: gallery.find(({ name }) => name === `${picture}.jpg`)?.id,
      needsApproval: true,
      scheduledTime: timeOn(3 + index, '10:15').toISOString(),
    };
    ids.push((await call('POST /api/save-post', { body })).post.id);
  }
  const { url } = await call('POST /api/review-links', { body: { postIds: ids, reviewer: 'Sample client' } });
  await answerReview(context, url, [
    { verdict: 'approve', seen: `${ids[0]}:1` },
    { verdict: 'changes', seen: `${ids[1]}:1`, note: 'The price is KES 180 from next month.' },
  ]);
};
