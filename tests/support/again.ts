import { sql } from 'drizzle-orm';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { openShop } from './facts.ts';
import { putOnPlan } from './plans.ts';

/** "2027-01-05 19:00" in Nairobi. */
export const localTime = ({ scheduledTime }) =>
  new Date(Date.parse(scheduledTime) + 3 * HOUR).toISOString().slice(0, 16).replace('T', ' ');

export const textOn = (post, network: string) =>
  post.deliveries.find((one) => one.network === network).text ?? post.postText;

/** A shop on the highest plan, and what tests of posting again do as one. */
export async function repeatingShop(app, ...platforms: string[]) {
  const shop = await openShop(app, ...platforms);
  await putOnPlan(app, shop, 'business');
  const channelIds = (await shop.channels()).map(({ id }) => id);
  return {
    ...shop,
    channelIds,
    /** Sends a post to all its accounts now. */
    async publish(text: string, products: { id: string }[] = [], more = {}) {
      const post = await shop.write(text, products, { channelIds, scheduledTime: 'now', ...more });
      await app.runFor(MINUTE);
      return shop.read(post);
    },
    repeat: async ({ id }, body: object) =>
      (await shop.call('PUT /api/posts/:id/repeat', { params: { id }, body })).repeat,
    repeats: () => shop.call('GET /api/repeats'),
    upcoming: () => shop.call('GET /api/posts/scheduled', { query: { show: 'upcoming' } }),
    notices: () => shop.call('GET /api/notices'),
  };
}

/** The round of two workers at once. */
export async function twoWorkers(app) {
  await app.runScheduled('queue-due-showings');
  await Promise.all([app.runJobs('make-showings'), app.runJobs('make-showings')]);
}

/** Moves the clock on to the next Monday, 09:00 in Nairobi, and gives a way to name days counted from it. */
export function toMonday(app) {
  const WEEK = 7 * 24 * HOUR;
  const since = (app.now().getTime() - Date.parse('2027-01-04T06:00:00Z')) % WEEK;
  app.advance((WEEK - since) % WEEK);
  const monday = app.now().getTime();
  return (days: number, time = '') =>
    `${new Date(monday + days * 24 * HOUR).toISOString().slice(0, 10)} ${time}`.trim();
}

/** Does the work while the database refuses new rows in a table, which cuts a transaction off as a kill would. */
export async function whileFailing(app, name: string, work: () => Promise<unknown>) {
  const table = sql.identifier(name);
  await app.rows(sql`alter table ${table} add constraint cut_off check (false) not valid`);
  await work();
  await app.rows(sql`alter table ${table} drop constraint cut_off`);
}
