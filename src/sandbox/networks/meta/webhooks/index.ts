import { createHmac, randomInt } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { LOOPBACK_HOST } from '../../../control/access.ts';
import { failure, readInput } from '../../../control/guard.ts';
import { secretOf } from '../../../core/credentials.ts';
import { download } from '../../../core/download.ts';
import { notify } from '../../../core/notify.ts';
import { webUrl } from '../../../core/request.ts';
import { inTurn } from '../../../core/spool.ts';
import type { World } from '../../../core/world.ts';
import { pageOf } from '../accounts.ts';
import { subscriptionsOf } from '../subscriptions.ts';
import { commentEvent, messageEvent, postEvent, type MetaEvent } from './events.ts';

type Callback = { url: string | null; duplicate?: boolean; reorder?: boolean };
type Delivery = { url: string; body: string; signature: string };

const callbackSchema = z.strictObject({
  url: z.string().nullable(),
  verifyToken: z.string().min(1).optional(),
  duplicate: z.boolean().optional(),
  reorder: z.boolean().optional(),
});

const callbacks = (world: World) => world.journal.table<Callback>('meta.callback');

/** Serves the control that sets the callback, and from then on pushes what happens on subscribed Pages. */
export function serveWebhooks(app: FastifyInstance, world: World): void {
  let held: Delivery[] = [];

  function push(event: MetaEvent | undefined): void {
    const callback = callbacks(world).get('current');
    const deliveries = event && callback ? deliveriesOf(world, callback, event) : [];
    if (deliveries.length === 0) return;
    if (callback?.reorder && held.length === 0) held = deliveries;
    else world.events.emit('push', deliver(world, [...deliveries, ...held.splice(0)]));
  }
  world.events.on('post', (post) => push(postEvent(world, post)));
  world.events.on('comment', (change, comment) => push(commentEvent(world, change, comment)));
  world.events.on('message', (message) => push(messageEvent(world, message)));

  app.post('/meta/webhooks', async ({ body }) => {
    const { verifyToken, ...callback } = readInput(callbackSchema, body);
    if (callback.url !== null) await shakeHands(world, callback.url, verifyToken);
    callbacks(world).put('current', callback);
    return { success: true, deliveries: await deliver(world, held.splice(0)) };
  });
}

async function shakeHands(world: World, address: string, verifyToken: string | undefined): Promise<void> {
  const url = webUrl(address);
  if (!url || !LOOPBACK_HOST.test(url.host) || !world.mayFetch(url)) {
    throw failure(400, 'invalid_input', 'url: Give a loopback address of the server that runs the sandbox.');
  }
  if (!verifyToken)
    throw failure(400, 'invalid_input', 'verifyToken: Give the token that the callback expects.');
  const challenge = String(randomInt(2 ** 31));
  url.searchParams.set('hub.mode', 'subscribe');
  url.searchParams.set('hub.verify_token', verifyToken);
  url.searchParams.set('hub.challenge', challenge);
  if ((await download(world, url.href))?.toString() !== challenge) {
    throw failure(
      400,
      'handshake_failed',
      'The callback did not answer 200 with the challenge. Check verifyToken.',
    );
  }
}

function deliveriesOf(world: World, { url, duplicate }: Callback, { account, field, entry }: MetaEvent) {
  if (url === null) return [];
  const object = account.network === 'instagram' ? 'instagram' : 'page';
  const body = escapedJson({ object, entry: [{ id: account.id, ...entry }] });
  const deliveries = subscriptionsOf(world, pageOf(account))
    .filter(({ fields }) => field === undefined || fields.includes(field))
    .map(({ clientId }) => ({
      url,
      body,
      signature: `sha256=${createHmac('sha256', secretOf(clientId)).update(body).digest('hex')}`,
    }));
  return duplicate ? [...deliveries, ...deliveries] : deliveries;
}

/** One at a time, so that events come out of order only when a test asks for it. */
function deliver(world: World, deliveries: Delivery[]) {
  return inTurn(world, 'meta.webhooks', async () => {
    const statuses: (number | null)[] = [];
    for (const { url, body, signature } of deliveries) {
      if (world.closing.aborted) break;
      statuses.push(await notify(world, url, body, { 'x-hub-signature-256': signature }));
    }
    return statuses;
  });
}

/** Meta escapes slashes and everything outside ASCII, so a signature fails on JSON that was written anew. */
function escapedJson(value: object): string {
  return JSON.stringify(value)
    .replaceAll('/', String.raw`\/`)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
