// What `npm run bluesky-server` found. The answers here are those that Bluesky's own server gave.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';

const DID = 'did:plc:duka';
const POSTS = 'app.bsky.feed.post';
const tokenOf = (scope: string) => `e30.${Buffer.from(JSON.stringify({ scope })).toString('base64url')}.x`;
const SESSION = {
  did: DID,
  handle: 'duka.test',
  accessJwt: tokenOf('com.atproto.appPass'),
  refreshJwt: tokenOf('com.atproto.refresh'),
  active: true,
};
const NO_USER = {
  status: 400,
  error: 'InvalidRequest',
  message: `Could not find user info for account: ${DID}`,
};

let answers: Record<string, any>;
let calls: { method: string; body: any }[];
const callsOf = (method: string) => calls.filter((call) => call.method === method);

const server = createServer((request, response) => {
  void readText(request).then((sent) => {
    const method = request.url.split('?')[0].split('.').at(-1);
    const body = sent && JSON.parse(sent);
    calls.push({ method, body });
    const stored = method === 'putRecord' ? { uri: `at://${DID}/${POSTS}/${body.rkey}`, cid: 'c' } : {};
    const { status = 200, ...answer } = answers[method] ?? stored;
    response.writeHead(status).end(JSON.stringify(answer));
  });
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());
beforeEach(() => {
  answers = { createSession: SESSION, getSession: SESSION, refreshSession: SESSION };
  calls = [];
});

const app = testApp(() => ({
  BILLING: 'off',
  BLUESKY_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
}));

async function connect() {
  const user = await app.newUser();
  const body = { platform: 'Bluesky', kind: 'real' };
  const { authorizeUrl } = await user.call('POST /api/platforms/connect', { body });
  const state = new URL(authorizeUrl).searchParams.get('state');
  const page = await app.visitor.request('/add-account/bluesky', {
    method: 'POST',
    headers: { cookie: user.cookie },
    body: new URLSearchParams({ state, handle: 'duka.test', password: 'aaaa-bbbb-cccc-dddd' }),
  });
  async function publish(text: string) {
    const { id } = await user.save({ platform: 'Bluesky', text, scheduledTime: 'now' });
    await app.runDue();
    return (await user.post(id)).deliveries[0];
  }
  return { ...user, page: await page.text(), publish };
}

test.each([
  ['a main password', { accessJwt: tokenOf('com.atproto.access') }, 'That is your main password'],
  ['a deactivated account', { active: false }, 'account is deactivated'],
])('%s that the server lets in is refused, and its session ended', async (_, differences, words) => {
  answers.createSession = { ...SESSION, ...differences };
  const user = await connect();
  expect(user.page).toContain(words);
  expect(await user.channels()).toEqual([]);
  expect(callsOf('deleteSession')).toHaveLength(1);
});

test.each([
  ['deactivated', { ...SESSION, active: false }],
  ['deleted', NO_USER],
])('the daily check notices a %s account', async (_, answer) => {
  const user = await connect();
  Object.assign(answers, { getSession: answer, refreshSession: answer });
  app.advance(DAY);
  await app.runScheduled('check-tokens');
  expect(await user.channels()).toMatchObject([{ needsReconnect: true }]);
});

test("a deleted account's post is held, and not failed", async () => {
  const user = await connect();
  answers.putRecord = { status: 403, error: 'AccountNotFound', message: 'Account not found' };
  answers.refreshSession = NO_USER;
  expect(await user.publish('Too late')).toMatchObject({ state: 'scheduled', holds: ['reconnect'] });
});

test.each([
  ['a malformed mention', `Asante @duka-.test and @${'a'.repeat(64)}.test`],
  ['a hashtag of over 640 bytes', `#${`a${'\u0301'.repeat(5)}`.repeat(60)}`],
])('%s goes out as plain text', async (_, text) => {
  const user = await connect();
  answers.resolveHandle = { status: 500, error: 'InternalServerError', message: 'Internal Server Error' };
  expect((await user.publish(text)).state).toBe('published');
  expect(callsOf('putRecord')[0].body.record).not.toHaveProperty('facets');
});

test("a real account's figures come from its own server while the sandbox is on", async () => {
  const user = await connect();
  const { remoteId: uri } = await user.publish('Honey is in');
  answers.getPosts = {
    posts: [{ uri, cid: 'c', record: callsOf('putRecord')[0].body.record, likeCount: 3 }],
  };
  app.advance(6 * HOUR);
  await app.runScheduled('queue-due-reads');
  await app.runJobs('read-figures');
  expect((await user.call('GET /api/analytics/posts')).posts).toMatchObject([{ likes: 3 }]);
});

test("a reply to a gallery is shown with the gallery's first picture", async () => {
  const root = { uri: `at://${DID}/${POSTS}/1`, cid: 'c' };
  const createdAt = app.in(0);
  const reply = {
    uri: `at://did:plc:mteja/${POSTS}/2`,
    author: { did: 'did:plc:mteja', handle: 'mteja.test' },
    record: { text: 'Bei gani?', createdAt, reply: { root, parent: root } },
    indexedAt: createdAt,
  };
  const embed = { items: [{ thumbnail: 'http://127.0.0.1/first.jpg' }] };
  answers.listNotifications = { notifications: [reply] };
  answers.listRecords = { records: [] };
  answers.getPosts = { posts: [{ ...root, record: { text: 'Five jars', createdAt }, embed }] };
  const { inbox } = app.services.networks.bluesky.realClient;
  const { changes } = await inbox.read({ id: DID, credentials: { accessToken: 'a' } }, {}, app.now());
  expect(changes).toMatchObject([{ entry: { post: { pictureUrl: embed.items[0].thumbnail } } }]);
});
