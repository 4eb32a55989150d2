// How many taps a second /go serves and counts, and how many counts a kill or a clean stop loses.
import { Agent } from 'node:http';
import { SECOND } from '../src/domain/time/durations.ts';
import { orderPathsIn, tap } from '../tests/support/tap.ts';
import type { Report } from './support/figure.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';

const PRODUCTS = 200;
const CONNECTIONS = 50;
const [WARM_UP, MEASURED, BEFORE_KILL] = [2 * SECOND, 10 * SECOND, 3 * SECOND];

export async function run(report: Report) {
  for (const database of DATABASES) await withSite(database, (site) => measure(site, report));
}

async function measure(site: Site, report: Report) {
  const figure = (name: string, value: number, unit: string, target = {}) =>
    report({ name: `${site.database}: ${name}`, value, unit, ...target });
  let server = await site.start(['serve']);
  const user = await site.newUser();
  const urls = await makeLinks(site, user);
  const stored = async () => (await user.call('GET /api/sales')).recent.taps;

  const warming = await tapFor(urls, WARM_UP);
  const { length: served } = await tapFor(urls, MEASURED);
  const target = site.database === 'PostgreSQL' && { atLeast: 2000 };
  figure(`taps served, over ${urls.length} links`, served / (MEASURED / SECOND), 'a second', target);
  await server.stop();
  server = await site.start(['serve']);
  const before = await stored();
  figure('counts lost or doubled at a clean stop', Math.abs(warming.length + served - before), '', {
    atMost: 0,
  });

  let killedAt = 0;
  const killing = setTimeout(() => {
    killedAt = performance.now();
    void server.stop('SIGKILL');
  }, BEFORE_KILL);
  const times = await tapFor(urls, 2 * BEFORE_KILL, () => killedAt > 0);
  clearTimeout(killing);
  await server.exited;
  await site.start(['serve']);
  // Taps are stored in the order in which they came, so the next one is the oldest that was lost.
  const firstLost = times[(await stored()) - before] ?? killedAt;
  figure('the last taps that a kill lost', Math.max(0, killedAt - firstLost) / SECOND, 's', { atMost: 1 });
}

async function makeLinks({ origin }: Site, user): Promise<string[]> {
  await user.call('PUT /api/brand', { body: { name: 'Tamu', whatsapp: '0712 345 678' } });
  for (let at = 1; at <= PRODUCTS; at += 1)
    await user.call('POST /api/products', { body: { name: `Cake ${at}`, price: '2500' } });
  await user.call('PUT /api/shop', { body: { address: 'tamu', published: true } });
  const paths = new Set<string>();
  for (let page = 1; paths.size <= PRODUCTS && page <= PRODUCTS; page += 1)
    for (const path of orderPathsIn(await (await fetch(`${origin}/shop/tamu?page=${page}`)).text()))
      paths.add(path);
  return [...paths].map((path) => `${origin}${path}`);
}

/** Gives the time of each redirect. A failure ends the benchmark, unless the server has been killed. */
async function tapFor(urls: string[], milliseconds: number, isKilled = () => false): Promise<number[]> {
  const agent = new Agent({ keepAlive: true });
  const end = performance.now() + milliseconds;
  const times: number[] = [];
  let turn = 0;
  async function keepTapping() {
    while (performance.now() < end) {
      const { status } = await tap(urls[turn++ % urls.length], undefined, { agent });
      if (status !== 302) throw new Error(`A link answered ${status}.`);
      times.push(performance.now());
    }
  }
  const unlessKilled = (error: unknown) => isKilled() || Promise.reject(error);
  await Promise.all(Array.from({ length: CONNECTIONS }, () => keepTapping().catch(unlessKilled)));
  agent.destroy();
  return times;
}
