import { DAY } from '../../src/domain/time/durations.ts';

export const CONTACTS = { whatsapp: '0712 345 678', till: '123456', place: 'Moi Avenue, Nairobi' };
/** A poster's words. */
export const HEELS = {
  headline: 'Red heels',
  badge: 'KES 2,500',
  contact: 'WhatsApp 0712 345 678 · Till 123456',
};

/** A connected user with a brand and two products of one price, and what tests of facts do as one. */
export async function openShop(app, ...platforms: string[]) {
  const user = await app.connectedUser('Facebook', ...platforms);
  const add = async (name: string, price: string, more = {}) =>
    (await user.call('POST /api/products', { body: { name, price, ...more } })).product;
  const setBrand = (changes = {}) => user.call('PUT /api/brand', { body: { ...CONTACTS, ...changes } });
  await setBrand();
  const read = ({ id }) => user.call('GET /api/posts/:id', { params: { id } });
  return {
    ...user,
    add,
    setBrand,
    read,
    heels: await add('Red heels', 'KES 2,500'),
    loafers: await add('Black loafers', '2500'),
    change: ({ id }, body: object) => user.call('PUT /api/products/:id', { params: { id }, body }),
    write: (text: string, products: { id: string }[] = [], more = {}) =>
      user.save({
        platform: 'Facebook',
        text,
        productIds: products.map(({ id }) => id),
        scheduledTime: app.in(DAY),
        ...more,
      }),
    poster: (words: object, more = {}) =>
      user.call('POST /api/posters', { body: { layout: 'offer', words, ...more } }),
    act: (action: string, { id }, body?: object) =>
      user.call(`POST /api/posts/:id/${action}`, { params: { id }, body }),
    async edit(post, changes: object) {
      const { id, version, postText: text, media } = await read(post);
      const body = { version, text, media: media.map((file) => file.id), ...changes };
      return (await user.call('PUT /api/posts/:id', { params: { id }, body })).post;
    },
    /** All posts, once the background has redrawn their posters. */
    async settled() {
      await app.runJobs('redraw-posters');
      return user.posts();
    },
  };
}

export const holdsOf = ({ deliveries }) => [...new Set(deliveries.flatMap(({ holds }) => holds))];

/** A post's texts and the words of its posters. */
export const wordsIn = ({ postText, media, deliveries }) =>
  [postText, ...deliveries.map(({ text }) => text ?? '')]
    .concat([media, ...deliveries.map((one) => one.media ?? [])].flat().map(({ altText }) => altText))
    .join('\n');
