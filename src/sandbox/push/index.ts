import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { failure, guardCalls, readInput } from '../control/guard.ts';
import { originOf } from '../core/request.ts';
import type { World } from '../core/world.ts';

const CURVE = 'prime256v1';

/** A browser's subscription at a push service. It takes pushes only from the holder of `serverKey`. */
type Browser = {
  serverKey: string;
  privateKey: string;
  auth: string;
  refusals: number[];
  received: string[];
};
type ById = { Params: { id: string } };

const subscribing = z.strictObject({
  applicationServerKey: z.string().regex(/^[\w-]{87}$/),
  /** Statuses with which its first pushes are answered. */
  refusals: z.array(z.int().min(400).max(599)).max(20).default([]),
});

const browsers = (world: World) => world.journal.table<Browser>('push');
const bytes = (text: string) => Buffer.from(text, 'base64url');

/** A push service (RFC 8030) that checks the sender (RFC 8292) and decrypts as a browser would (RFC 8291). */
export function servePush(app: FastifyInstance, world: World): void {
  guardCalls(app, world);
  app.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer', bodyLimit: 4096 },
    (_, body, done) => done(null, body),
  );

  function find(id: string): Browser {
    const browser = browsers(world).get(id);
    if (!browser) throw failure(404, 'not_found', 'There is no such subscription.');
    return browser;
  }

  app.post('/subscribe', (request) => {
    const { applicationServerKey: serverKey, refusals } = readInput(subscribing, request.body);
    const id = randomBytes(12).toString('hex');
    const pair = createECDH(CURVE);
    const keys = { p256dh: pair.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    const privateKey = pair.getPrivateKey('base64url');
    browsers(world).put(id, { serverKey, privateKey, auth: keys.auth, refusals, received: [] });
    return { endpoint: `${originOf(request)}${app.prefix}/${id}`, keys };
  });

  app.get<ById>('/:id', ({ params }) => find(params.id).received);

  app.post<ById>('/:id', (request, reply) => {
    const { params, headers, body } = request;
    const browser = find(params.id);
    if (!isSigned(request, browser.serverKey))
      throw failure(403, 'bad_vapid', 'The VAPID token is not valid.');
    if (headers['content-encoding'] !== 'aes128gcm' || !headers.ttl || !Buffer.isBuffer(body))
      throw failure(400, 'invalid_input', 'A push needs a TTL header and an aes128gcm body.');

    const [refusal, ...refusals] = browser.refusals;
    const received = refusal ? browser.received : [...browser.received, decrypt(browser, body)];
    browsers(world).put(params.id, { ...browser, refusals, received });
    return reply.status(refusal ?? 201).send();
  });
}

function isSigned(request: FastifyRequest, serverKey: string): boolean {
  const [, signed = '', claims = '', signature = '', given] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)$/.exec(request.headers.authorization ?? '') ?? [];
  if (given !== serverKey) return false;
  const [x, y] = [1, 33].map((start) => bytes(serverKey).toString('base64url', start, start + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  if (!verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, bytes(signature)))
    return false;
  return (JSON.parse(bytes(claims).toString()) as { aud?: unknown }).aud === originOf(request);
}

// The body is a salt, a record size, the sender's key with its length, and one record.
function decrypt({ privateKey, auth }: Browser, body: Buffer): string {
  const recordStart = 21 + body.readUInt8(20);
  const [salt, senderKey] = [body.subarray(0, 16), body.subarray(21, recordStart)];
  const pair = createECDH(CURVE);
  pair.setPrivateKey(bytes(privateKey));
  const context = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', pair.computeSecret(senderKey), bytes(auth), context, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));

  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([decipher.update(body.subarray(recordStart, -16)), decipher.final()]);
  return padded.toString('utf8', 0, padded.lastIndexOf(2));
}
