import { PassThrough, Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { doctorPost } from '../../src/cli/doctor-post.ts';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { manageOperators } from '../../src/server/features/identity/operators/manage-operators.ts';
import { testApp, uniqueText } from '../support/app.ts';
import {
  connectReal,
  openCredentialsPage,
  realAtSandbox,
  sampleCredentials,
} from '../support/real-accounts.ts';

const app = testApp();
const SECRETS = { telegram: 'token', bluesky: 'password' };

beforeAll(() => app.restart(realAtSandbox(app.origin)));

describe.each(['telegram', 'bluesky'])('a real account on %s', (network) => {
  it('connects beside a simulated one, and posts with its secret in no row or log', async () => {
    const user = await app.connectedUser(network);
    app.advance(MINUTE);
    const secret = (await connectReal(user, network))[SECRETS[network]];
    const [real, simulated] = await user.channels();
    expect(simulated).toMatchObject({ sandbox: true, needsReconnect: false });
    expect(real).toMatchObject({ sandbox: false, needsReconnect: false });

    await app.sandbox.fault(network, 'accept-then-drop');
    const { id } = await user.save({ text: uniqueText(), platform: network, scheduledTime: app.in(0) });
    await app.runFor(MINUTE);
    expect((await user.post(id)).deliveries).toMatchObject([
      { state: 'published', sandbox: false, url: expect.stringMatching(/^https:\/\/(t\.me|bsky\.app)\//) },
    ]);
    await app.runFor(MINUTE);
    await collectNow(app.services);
    const followers = await user.call('GET /api/dashboard/followers');
    expect(followers.find(({ sandbox }) => !sandbox).followers).toBeGreaterThan(0);
    const { channels: accounts, sandbox } = await user.call('GET /api/analytics/overview');
    expect(accounts).toHaveLength(1);
    expect(sandbox).toBe(false);
    const rows = await app.rows(
      sql`select c::text from channels c union all select d::text from deliveries d`,
    );
    expect(JSON.stringify([rows, app.logs])).not.toContain(secret);
  });

  it('is taken only in the browser that began, once', async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const typed = await sampleCredentials(user, network);
    const { url, send } = await openCredentialsPage(user, network);
    expect((await fetch(url, { headers: { cookie: other.cookie } })).status).toBe(404);
    for (const cookie of [other.cookie, '']) expect((await send(typed, cookie)).status).toBe(404);
    expect(await user.channels()).toEqual([]);
    expect((await send(typed)).next).toBe(`/manageplatforms?connected=${network}`);
    expect((await send(typed)).status).toBe(404);
  });

  it('is connected by a client through a link, who confirms it and needs no login', async () => {
    const user = await app.newUser();
    const typed = await sampleCredentials(user, network);
    const link = await user.call('POST /api/connect-links', { body: {} });
    const begun = await fetch(`${link.url}/${network}?kind=real`, { redirect: 'manual' });
    const [cookie] = begun.headers.get('set-cookie').split(';');
    const url = new URL(begun.headers.get('location'));
    const send = (headers) =>
      fetch(url.origin + url.pathname, {
        method: 'POST',
        body: new URLSearchParams({ state: url.searchParams.get('state'), ...typed }),
        headers,
        redirect: 'manual',
      });
    expect((await send({ cookie: user.cookie })).status).toBe(404);
    const next = (await send({ cookie })).headers.get('location');
    const page = await (await fetch(app.origin + next, { headers: { cookie } })).text();
    const body = new URLSearchParams({
      choice: next.split('=')[1],
      [/name="(account:[^"]+)"/.exec(page)[1]]: 'on',
    });
    await fetch(link.url, { method: 'POST', body, headers: { cookie } });
    expect(await user.channels()).toMatchObject([{ network, sandbox: false }]);
  });
});

it.each([
  ['telegram', { token: 'my bot' }, 'not a bot token'],
  ['telegram', { token: `1234567:${'a'.repeat(35)}` }, 'does not know that token'],
  ['telegram', { chat: 't.me/nobody_here' }, 'no channel or group called @nobody_here'],
  ['telegram', { chat: 'My <b>Shop' }, 'Give the link of the channel'],
  ['bluesky', { password: 'my main password' }, 'not an app password'],
  ['bluesky', { password: 'aaaa-bbbb-cccc-dddd' }, 'does not accept that app password'],
  ['bluesky', { server: 'not a server' }, 'such as pds.example.com'],
])('%s says what is wrong with %o, and takes a second try', async (network, wrong, words) => {
  const user = await app.newUser();
  const typed = await sampleCredentials(user, network);
  const { send } = await openCredentialsPage(user, network);
  const refused = await send({ ...typed, ...wrong });
  expect(refused).toMatchObject({ status: 400, page: expect.stringContaining(words) });
  expect(refused.page).not.toContain('<b>Shop');
  expect(refused.page).not.toContain({ ...typed, ...wrong }[SECRETS[network]]);
  expect((await send(typed)).status).toBe(303);
});

it.each([
  [
    'telegram',
    ({ token, chat }) => ({
      token: `Use this token:\n${token}\nKeep it safe`,
      chat: `https://t.me/${chat.slice(1)}/12`,
    }),
  ],
  ['telegram', ({ token }) => ({ token, chat: '' })],
  ['telegram', ({ token }) => ({ token, chat: 'https://t.me/+AbCdEf' })],
  ['bluesky', ({ handle, password }) => ({ handle: `\u202A@${handle}\u202C `, password: ` ${password} ` })],
  ['bluesky', ({ handle, password }) => ({ handle: handle.split('.')[0], password })],
])('%s takes credentials as people paste them, way %#', async (network, asPasted) => {
  const user = await app.newUser();
  const typed: any = await sampleCredentials(user, network);
  await (await openCredentialsPage(user, network)).send(asPasted(typed));
  expect(await user.channels()).toMatchObject([{ handle: typed.handle ?? typed.chat.slice(1) }]);
});

it("never sends a password to a user's own Bluesky server on a private address", async () => {
  const user = await app.newUser();
  const typed = await sampleCredentials(user, 'bluesky');
  const { send } = await openCredentialsPage(user, 'bluesky');
  // Both name this test's own server, by an origin that is not the trusted one.
  const { port } = new URL(app.origin);
  for (const server of [`https://127.0.0.1:${port}`, `localhost:${port}`])
    expect((await send({ ...typed, server })).page).toContain('leads to a private address');
  expect((await send({ ...typed, server: `http://localhost:${port}` })).page).toContain(
    'must begin with https',
  );
});

it('refuses a kind of account that the site cannot connect', async () => {
  const user = await app.newUser();
  const answer = await user.attempt('POST /api/platforms/connect', { body: { platform: 'X', kind: 'real' } });
  expect(answer.body.code).toBe('unknown_kind');
});

describe('doctor --post', () => {
  let shown = '';
  const secrets = [];
  function run(typed: string) {
    const stdout = new PassThrough().on('data', (words) => (shown += words));
    return doctorPost(app.services, { stdin: Readable.from([typed]), stdout });
  }
  const published = async (network) => (await app.sandbox.send('calls'))[network].publish;

  beforeAll(async () => {
    const operator = await app.connectedUser('X');
    await app.rows(sql`delete from operators`);
    await manageOperators(app.services, ['grant', operator.username]);
    for (const [network, field] of Object.entries(SECRETS)) {
      app.advance(MINUTE);
      secrets.push((await connectReal(operator, network))[field]);
    }
  });

  it("offers only an operator's real accounts, and posts nothing without a yes", async () => {
    const before = await published('telegram');
    for (const typed of ['1\nno\n', '1\n', '3\nyes\n'])
      await expect(run(typed)).rejects.toThrow('Nothing was posted');
    expect(shown).toMatch(/^1\. .* on Telegram.*\n2\. .* on Bluesky.*\nWhich/);
    expect(await published('telegram')).toBe(before);
  });

  it.each([
    ['telegram', 1],
    ['bluesky', 2],
  ])('publishes once on %s, reads it back and deletes it', async (network, number) => {
    const [calls, posts] = [await published(network), await app.sandbox.send('posts')];
    const report = await run(`${number}\nyes\n`);
    expect(report).toMatch(/^ok +Sign-in.*\nok +Publish.*\nok +Read back.*\nok +Delete/);
    for (const secret of secrets) expect(report).not.toContain(secret);
    expect(await published(network)).toBe(calls + 1);
    expect(await app.sandbox.send('posts')).toEqual(posts);
  });

  it('finds and deletes a post whose answer was lost, and fails on a refusal', async () => {
    await app.sandbox.fault('telegram', 'accept-then-drop');
    expect(await run('1\nyes\n')).toMatch(/note +Publish.*\nok +Read back.*\nok +Delete/);
    await app.sandbox.fault('telegram', 'refuse');
    await expect(run('1\nyes\n')).rejects.toThrow(/FAIL +Publish +Telegram refused it/);
  });
});
