import { OWNER } from '../business.ts';
import { upload } from '../caller.ts';
import { drawLogo, drawProduct } from '../pictures.ts';
import { PRODUCTS } from '../products.ts';
import type { Step } from '../step.ts';
import { PAST_POSTS } from '../texts.ts';

export const fillBrand: Step = async ({ call }) => {
  await call('PUT /api/brand', {
    body: {
      name: OWNER.company,
      sells: 'Kenyan coffee, chai and fresh baking',
      audience: 'People who work nearby, and families at the weekend',
      place: 'Mfano Street, Nairobi',
      whatsapp: '0700 000 000',
      delivery: 'We deliver within Nairobi for KES 200.',
      till: '000000',
      voice: 'Warm and a little playful, with a word of Kiswahili now and then',
      samplePosts: PAST_POSTS.slice(1, 3).map(([, text]) => text),
      avoidWords: ['cheap'],
      colours: ['#14382c', '#f6b93b'],
      logoMediaId: await upload(call, 'logo.jpg', await drawLogo()),
    },
  });
  for (const { picture, ...product } of PRODUCTS) {
    const photo = await upload(call, `${product.name}.jpg`, await drawProduct(picture));
    await call('POST /api/products', { body: { ...product, mediaIds: [photo] } });
  }
};
