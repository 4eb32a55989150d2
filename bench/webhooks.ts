// How fast a burst of events reaches one endpoint, how late posts are meanwhile, and what a kill in the middle loses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { DAY, MINUTE, SECOND } from '../src/domain/time/durations.ts';
import { reservePort } from '../tests/support/ports.ts';
import { median, type Report } from './support/figure.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';

const [POSTS, ACCOUNTS] = [1000, 10];
const EVENTS = POSTS * ACCOUNTS;
const SILENT_ENDPOINTS = 20;
const OTHER_POSTS = { count: 40, everyMs: 250, leadMs: 3 * SECOND };
const PATIENCE = 2 * MINUTE;

export async function run(report: Report) {
  for (const database of DATABASES) {
    const receiver = await startReceiver();
    await withSite(database, (site) => measure(site, receiver, report)).finally(receiver.stop);
  }
}

/** It verifies every message, and never answers at /silent. */
async function startReceiver() {
  const port = await reservePort();
  const receiver = {
    origin: `http://127.0.0.1:${port}`,
    secret: '',
    requests: 0,
    deliveries: new Set<string>(),
    stop: () => server.close().closeAllConnections(),
    async waitFor(count: number) {
      for (const end = Date.now() + PATIENCE; receiver.deliveries.size < count && Date.now() < end;)
        await sleep(20);
    },
  };
  async function receive(request, response) {
    const body = await text(request).catch(() => undefined);
    if (body === undefined || request.url === '/silent') return;
    const { data }: any = new Webhook(receiver.secret).verify(body, request.headers as any);
    receiver.requests += 1;
    receiver.deliveries.add(data.deliveryId);
    response.writeHead(204).end();
  }
  const server = createServer((request, response) => void receive(request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return receiver;
}

async function measure(site: Site, receiver: Awaited<ReturnType<typeof startReceiver>>, report: Report) {
  const figure = (name: string, value: number, unit: string, target = {}) =>
    report({ name: `${site.database}: ${name}`, value, unit, ...target });
  const serve = () => site.start(['serve'], { settings: { TRUSTED_WEBHOOK_ORIGINS: receiver.origin } });
  const [, server] = await Promise.all([site.start(['sandbox']), serve()]);
  await site.sandbox.send('quotas', { lifted: true });

  // Pausing holds every waiting delivery, which is one event each.
  const agency = await userWithDeliveries(site);
  const pause = (paused: boolean) => agency.call('PUT /api/posts/pause', { body: { paused } });
  const body = { url: `${receiver.origin}/events`, events: ['post.held'] };
  receiver.secret = (await agency.call('POST /api/webhooks', { body })).secret;
  await keepSilentEndpointsBusy(site, receiver.origin);

  const bystander = await site.newUser();
  await bystander.connect('Facebook', 'new');
  const firstDue = Date.now() + OTHER_POSTS.leadMs;
  for (let at = 0; at < OTHER_POSTS.count; at += 1) {
    const scheduledTime = new Date(firstDue + at * OTHER_POSTS.everyMs);
    await bystander.save({ platform: 'Facebook', text: `Honey, jar ${at}`, scheduledTime });
  }
  await sleep(firstDue - Date.now());
  const startedAt = performance.now();
  await pause(true);
  await receiver.waitFor(EVENTS);
  figure(
    `${EVENTS.toLocaleString('en')} events, until the last is received`,
    (performance.now() - startedAt) / SECOND,
    's',
    { atMost: 30 },
  );

  await sleep(firstDue + OTHER_POSTS.count * OTHER_POSTS.everyMs + 2 * SECOND - Date.now());
  const lateness = (await bystander.posts()).map(
    ({ scheduledTime, deliveries }) =>
      (Date.parse(deliveries[0].publishedAt) - Date.parse(scheduledTime)) / SECOND,
  );
  figure("another workspace's posts meanwhile, median lateness", median(lateness), 's', { atMost: 0.5 });
  figure('their worst lateness', Math.max(...lateness), 's', { atMost: 2 });

  await pause(false);
  receiver.deliveries.clear();
  receiver.requests = 0;
  await pause(true);
  await receiver.waitFor(EVENTS / 2);
  await server.stop('SIGKILL');
  figure('received before a kill', receiver.deliveries.size, '', { atMost: EVENTS - 1 });
  await serve();
  await receiver.waitFor(EVENTS);
  figure('lost by the kill', EVENTS - receiver.deliveries.size, '', { atMost: 0 });
  figure('received twice', receiver.requests - receiver.deliveries.size, '');
}

async function userWithDeliveries(site: Site) {
  const user = await site.newUser();
  for (let at = 0; at < ACCOUNTS; at += 1) await user.connect('Facebook', 'new');
  const channelIds = (await user.channels()).map(({ id }) => id);
  for (let at = 0; at < POSTS; at += 1)
    await user.save({
      channelIds,
      text: `Cake ${at}`,
      scheduledTime: new Date(Date.now() + DAY + at * MINUTE),
    });
  return user;
}

/** Gives each a backlog. */
async function keepSilentEndpointsBusy(site: Site, origin: string) {
  const sellers = [];
  for (let at = 0; at < SILENT_ENDPOINTS; at += 1) {
    const user = await site.newUser();
    await user.call('POST /api/webhooks', { body: { url: `${origin}/silent`, events: ['sale.recorded'] } });
    const { product } = await user.call('POST /api/products', { body: { name: 'Honey', price: '850' } });
    sellers.push(() => user.call('POST /api/sales', { body: { productId: product.id } }));
  }
  for (let round = 0; round < 20; round += 1) for (const sell of sellers) await sell();
}
