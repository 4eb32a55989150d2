// How late a small customer's posts are while a large one's backlog goes out on the same networks.
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { after, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import type { Report } from '../support/figure.ts';
import { withSite, type Site } from '../support/site.ts';
import { insertInto } from './insert-rows.ts';

const NETWORKS = ['x', 'facebook'];
const LATENCY = 200;
const BACKLOG = 5000;
const PHOTOS = 40;
const SMALL_POSTS = 6;
const GAP = 0.5 * SECOND;
const LEAD = 3 * SECOND;

export function run(report: Report) {
  return withSite('PostgreSQL', async (site) => {
    await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
    await site.sandbox.send('quotas', { lifted: true });
    const large = await newCustomer(site);
    // Stored before the small customer has an account, since every account gets a share.
    const textsDue = await insertInto(site.postgres.url, LEAD)('Backlog', BACKLOG);
    const small = await newCustomer(site);
    await site.sandbox.send('latency', { ms: LATENCY });
    report({
      name: "A text post beside another customer's 5,000, worst lateness",
      value: await worstLateness(site, small, textsDue, []),
      unit: 's',
      atMost: 0.5,
    });

    const photo = await cameraPhoto();
    const [theirs, ours] = [await large.upload(photo, PHOTOS), await small.upload(photo, SMALL_POSTS)];
    const photosDue = after(new Date(), 3 * LEAD);
    for (const id of theirs) await large.save(`Stock ${id}`, photosDue, [id], NETWORKS);
    report({
      name: `A photo post beside another customer's ${PHOTOS} photos, worst lateness`,
      value: await worstLateness(site, small, photosDue, ours),
      unit: 's',
    });
  });
}

/** Schedules a few posts just behind the backlog, and waits until everything is out. */
async function worstLateness(site: Site, small: Customer, backlogDue: Date, photos: string[]) {
  const due = new Map<string, Date>();
  for (let index = 0; index < SMALL_POSTS; index += 1) {
    const time = after(backlogDue, (index + 1) * GAP);
    const text = `Due at ${time.toISOString()}`;
    await small.save(text, time, photos.slice(index, index + 1), [NETWORKS[index % NETWORKS.length]]);
    due.set(text, time);
  }
  if (new Date() >= backlogDue) throw new Error('The posts fell due before all were stored.');

  await sleep(backlogDue.getTime() + SMALL_POSTS * GAP - Date.now());
  while ((await site.countBusy()) > 0) {
    if (new Date() > after(backlogDue, 2 * MINUTE)) throw new Error('The posts did not all go out.');
    await sleep(SECOND);
  }
  const live = await site.sandbox.send('posts');
  const ours = live.filter(({ text }) => due.has(text));
  if (ours.length !== SMALL_POSTS) throw new Error(`${ours.length} of ${SMALL_POSTS} posts went out.`);
  const theirLast = live.findLast(({ text }) => !due.has(text));
  if (new Date(theirLast.publishedAt) < after(backlogDue, SMALL_POSTS * GAP))
    throw new Error('The backlog ended too soon to be in the way.');
  return Math.max(...ours.map(({ text, publishedAt }) => Date.parse(publishedAt) - +due.get(text))) / SECOND;
}

type Customer = Awaited<ReturnType<typeof newCustomer>>;

async function newCustomer(site: Site) {
  const user = await site.newUser();
  for (const network of NETWORKS) await user.connect(network, 'new');
  const channels = await user.channels();
  return {
    save(text: string, time: Date, media: string[], networks: string[]) {
      const channelIds = channels.filter(({ network }) => networks.includes(network)).map(({ id }) => id);
      return user.save({ text, media, channelIds, scheduledTime: time.toISOString() });
    },
    /** Each copy is a gallery item of its own, and so is fitted on its own. */
    async upload(photo: Buffer, copies: number) {
      const ids: string[] = [];
      while (ids.length < copies) ids.push((await user.upload('photo.jpg', photo)).id);
      return ids;
    },
  };
}

/** Twelve megapixels, with grain so that it takes about as long to decode as a phone's. */
function cameraPhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 10 } as const;
  return sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'grey', noise } })
    .jpeg({ quality: 90 })
    .toBuffer();
}
