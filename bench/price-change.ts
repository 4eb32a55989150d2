// How long a new price takes to reach 500 waiting posts and their posters, and what a kill in between does.
import { setTimeout as sleep } from 'node:timers/promises';
import { drawPicture } from '../src/cli/demo/pictures.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../src/domain/time/durations.ts';
import type { Report } from './support/figure.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';

const POSTS = 500;
const SENT_AFTER_KILL = 100;
const PATIENCE = 5 * MINUTE;

export async function run(report: Report) {
  for (const database of DATABASES) await withSite(database, (site) => measure(site, report));
}

async function measure(site: Site, report: Report) {
  const [, server] = await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
  await site.sandbox.send('quotas', { lifted: true });
  const user = await site.newUser();
  const params = await fillCalendar(user);
  const reprice = async (price: string) => {
    const { updated } = await user.call('PUT /api/products/:id', { params, body: { price } });
    if (updated !== POSTS) throw new Error(`${updated} posts were updated, and not ${POSTS}.`);
  };
  async function until(isDone: () => Promise<boolean>) {
    for (const end = Date.now() + PATIENCE; !(await isDone()); await sleep(SECOND / 2))
      if (Date.now() > end) throw new Error('It did not finish.');
  }
  const showing = async (price: string, query = {}) =>
    (await user.call('GET /api/posts/scheduled', { query })).every(({ media }) =>
      media[0].altText.includes(price),
    );

  const start = performance.now();
  const since = () => (performance.now() - start) / SECOND;
  await reprice('2200');
  report({ name: `${site.database}: the answer, for ${POSTS} posts`, value: since(), unit: 's', atMost: 2 });
  // They are drawn in time order, so the last few stand for all until those are done.
  await until(async () => (await showing('2,200', { offset: POSTS - 5 })) && showing('2,200'));
  report({ name: `${site.database}: their posters redrawn`, value: since(), unit: 's', atMost: 60 });

  const ids = (await user.posts()).slice(-SENT_AFTER_KILL).map(({ id }) => id);
  const due = Date.now() + 20 * SECOND;
  const body = { ids, action: 'schedule', scheduledTime: new Date(due).toISOString() };
  await user.call('POST /api/posts/bulk', { body });
  await sleep(Math.max(0, due - Date.now() - 4 * SECOND));
  await reprice('1900');
  await sleep(SECOND);
  await server.stop('SIGKILL');
  await sleep(Math.max(0, due - Date.now()));
  await site.start(['serve']);
  await until(async () => (await site.sandbox.send('posts')).length >= 2 * SENT_AFTER_KILL);
  const isWhole = ({ text, media }) => text.includes('KES 1,900') && media[0].altText.includes('KES 1,900');
  const halves = (await site.sandbox.send('posts')).filter((post) => !isWhole(post));
  report({
    name: `${site.database}: sent half updated after a kill, of ${2 * SENT_AFTER_KILL}`,
    value: halves.length,
    unit: '',
    atMost: 0,
  });
}

/** Each post goes to Facebook and, in other words, to X, with a poster of its own. Every other poster has a photo. */
export async function fillCalendar(user) {
  for (const platform of ['Facebook', 'X']) await user.connect(platform);
  const channelIds = (await user.channels()).map(({ id }) => id);
  const contacts = { whatsapp: '0712 345 678', till: '123456' };
  await user.call('PUT /api/brand', { body: { name: 'Tamu', ...contacts } });
  const { product } = await user.call('POST /api/products', { body: { name: 'Fruit cake', price: '2500' } });
  const photo = await user.upload('cake.jpg', await drawPicture('cake'));
  const words = {
    headline: 'Fruit cake',
    badge: 'KES 2,500',
    detail: 'Ready at 23:59',
    contact: 'WhatsApp 0712 345 678',
  };
  const first = [];
  for (const layout of ['offer', 'showcase', 'photo', 'notice']) {
    const photoId = first.length % 2 === 0 ? photo.id : null;
    first.push(
      (await user.call('POST /api/posters', { body: { layout, words, photoId, network: 'instagram' } })).id,
    );
  }

  for (let at = 0; at < POSTS; at += 1) {
    const time = `${10 + Math.floor(at / 50)}:${10 + (at % 50)}`;
    const edit = {
      before: 'Ready at 23:59',
      after: `Ready at ${time}`,
      mediaIds: [first[at % first.length]],
    };
    const [{ poster }] = (await user.call('POST /api/posts/follow-edit', { body: edit })).posters;
    const short = `Fruit cake: KES 2,500\nReady at ${time}\n\nWhatsApp: 0712 345 678`;
    await user.save({
      text: `Visiting someone? Don't arrive empty-handed.\n\n${short}\nM-Pesa till: 123456\n\n#FruitCake #Tamu`,
      channelIds,
      variants: [{ channelId: channelIds[1], text: short }],
      media: [poster.id],
      productIds: [product.id],
      scheduledTime: new Date(Date.now() + DAY + at * HOUR).toISOString(),
    });
  }
  return { id: product.id };
}
