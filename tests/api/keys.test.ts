import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { apiClient } from '../support/client.ts';
import { ALL_SCOPES, newKey } from '../support/keys.ts';
import { addClient, join } from '../support/team.ts';

const app = testApp();
const statusOf = async (caller, key = 'GET /api/brand', input?: object) =>
  (await caller.attempt(key, input)).status;
const keysOf = async (user) => (await user.call('GET /api/keys')).keys;
const newPost = (more = {}) => ({
  platform: 'Facebook',
  text: uniqueText(),
  scheduledTime: app.in(DAY),
  ...more,
});

describe('a key', () => {
  it('is shown once, is stored hashed, is in no log, and sets no cookie', async () => {
    const user = await app.newUser();
    const { key, attempt } = await newKey(app, user, ['read']);
    expect(key).toMatch(/^chapisha_key_[\da-f]{48}$/);
    const { status, headers } = await attempt('GET /api/brand');
    expect(status).toBe(200);
    expect(headers.get('set-cookie')).toBeNull();

    const kept = [
      await keysOf(user),
      await app.rows(sql`select * from api_keys`),
      app.logs,
      await app.mailTo(user.email),
    ];
    expect(JSON.stringify(kept)).not.toContain(key.slice(-20));
    expect(await keysOf(user)).toMatchObject([
      { hint: key.slice(-4), lastUsedAt: app.in(0), state: 'active' },
    ]);
  });

  it('is announced to its maker by mail', async () => {
    const user = await app.newUser();
    await newKey(app, user, ['read', 'publish'], { name: 'Till' });
    expect((await app.mailTo(user.email)).at(-1).text).toContain(
      '"Till" can act as you, with these scopes: read, publish.',
    );
  });

  it.each([
    [{ name: ' ' }, 'The name is required.'],
    [{ scopes: [] }, 'Choose at least one scope from read, draft, publish, inbox.'],
    [{ scopes: ['admin'] }, 'Choose at least one scope from read, draft, publish, inbox.'],
    [{ days: 0 }, 'A key lasts from 1 to 730 days, or has no end.'],
  ])('is not made from %j', async (bad, message) => {
    const user = await app.newUser();
    const { body } = await user.attempt('POST /api/keys', { body: { name: 'A', scopes: ['read'], ...bad } });
    expect(body.message).toBe(message);
  });

  it('stops at once when revoked, and on its day when it expires, and is listed for 30 days more', async () => {
    const user = await app.newUser();
    const [revoked, brief] = [
      await newKey(app, user, ['read']),
      await newKey(app, user, ['read'], { days: 1 }),
    ];
    await user.call('DELETE /api/keys/:id', { params: revoked });
    expect(await statusOf(revoked)).toBe(401);
    expect(await statusOf(brief)).toBe(200);
    app.advance(DAY);
    expect(await statusOf(brief)).toBe(401);
    expect(new Set((await keysOf(user)).map(({ state }) => state))).toEqual(new Set(['revoked', 'expired']));

    app.advance(29.5 * DAY);
    await app.runScheduled('upkeep');
    expect(await keysOf(user)).toMatchObject([{ id: brief.id }]);
  });

  it('works in its own workspace only, whichever its maker opens', async () => {
    const user = await app.newUser();
    const client = await addClient(user, 'Salon');
    await client.call('PUT /api/brand', { body: { name: 'Salon brand' } });
    const key = await newKey(app, client, ['read']);
    expect((await key.call('GET /api/brand')).brand.name).toBe('Salon brand');
    const { workspaceId } = await user.whoAmI();
    expect(await statusOf(key, 'GET /api/brand', { headers: { 'x-workspace-id': workspaceId } })).toBe(404);
    expect(await statusOf(key, 'GET /api/brand', { query: { workspace: workspaceId } })).toBe(404);
  });

  it("does not gain the rights of a session's cookie that is sent beside it", async () => {
    const user = await app.newUser();
    const key = await newKey(app, user, ['read']);
    expect(await statusOf(key, 'GET /api/billing', { headers: { cookie: user.cookie } })).toBe(403);
  });

  it("follows its maker's present role, and dies with their membership for good", async () => {
    const [owner, teammate] = [await app.connectedUser('Facebook'), await app.newUser()];
    const editor = await join(owner, teammate, 'editor');
    const key = await newKey(app, editor, ALL_SCOPES);
    const save = () => key.attempt('POST /api/save-post', { body: newPost() });
    const setRole = (role) => owner.call('PUT /api/team/members/:id', { params: editor, body: { role } });

    expect((await save()).body.post.status).toBe('scheduled');
    await setRole('contributor');
    expect((await save()).body.post).toMatchObject({ status: 'held', approval: 'pending' });
    await setRole('viewer');
    expect((await save()).body.code).toBe('role');
    await owner.call('DELETE /api/team/members/:id', { params: editor });
    expect(await statusOf(key)).toBe(401);
    await join(owner, teammate, 'editor');
    expect(await statusOf(key)).toBe(401);
  });

  it("is seen and revoked by the workspace's owner, and by no other teammate", async () => {
    const owner = await app.newUser();
    const maker = await join(owner, await app.newUser({ fullName: 'Test Editor' }), 'editor');
    const other = await join(owner, await app.newUser(), 'editor');
    const key = await newKey(app, maker, ['read']);
    expect(await keysOf(other)).toEqual([]);
    expect(await statusOf(other, 'DELETE /api/keys/:id', { params: key })).toBe(404);
    expect(await keysOf(owner)).toMatchObject([{ id: key.id, maker: 'Test Editor' }]);
    await owner.call('DELETE /api/keys/:id', { params: key });
    expect(await statusOf(key)).toBe(401);
  });

  it('outlives a change of password, but not a reset', async () => {
    const user = await app.newUser();
    const key = await newKey(app, user, ['read']);
    await user.call('PUT /api/auth/change-password', { body: { newPassword: 'another long one' } });
    expect(await statusOf(key)).toBe(200);
    await app.visitor.call('POST /api/auth/forgot-password', { body: user });
    const [, token] = /reset-password\/(\S+)/.exec((await app.mailTo(user.email)).at(-1).text);
    await app.visitor.call('POST /api/auth/reset-password/:token', {
      params: { token },
      body: { newPassword: 'a third long one' },
    });
    expect(await statusOf(key)).toBe(401);
  });

  it('is refused with a reason when it is cut short', async () => {
    const { key } = await newKey(app, await app.newUser(), ['read']);
    const { body } = await apiClient(app.origin, key.slice(0, -1)).attempt('GET /api/brand');
    expect(body.message).toContain('was not copied whole');
  });

  it('has a limit of its own, with Retry-After', async () => {
    const user = await app.newUser();
    const [busy, other] = [await newKey(app, user, ['read']), await newKey(app, user, ['read'])];
    await busy.call('GET /api/brand');
    await app.rows(sql`update rate_limits set count = 299 where key like 'key-calls:%'`);
    expect(await statusOf(busy)).toBe(200);
    const { status, headers } = await busy.attempt('GET /api/brand');
    expect(status).toBe(429);
    expect(headers.get('retry-after')).toBe('60');
    expect(await statusOf(other)).toBe(200);
    expect(await statusOf(user)).toBe(200);
    app.advance(MINUTE);
    expect(await statusOf(busy)).toBe(200);
  });

  it("does not use up its maker's own allowance of an action", async () => {
    const user = await app.newUser();
    const key = await newKey(app, user, ['inbox']);
    await key.call('POST /api/inbox/refresh');
    await app.rows(sql`update rate_limits set count = 60 where key not like 'key-calls:%'`);
    const refresh = (caller) => statusOf(caller, 'POST /api/inbox/refresh');
    expect(await refresh(key)).toBe(429);
    expect(await refresh(user)).toBe(200);
    await app.rows(sql`delete from rate_limits`);
  });

  it('is one of at most 25, even when they are made at once', { tags: 'postgres' }, async () => {
    const user = await app.newUser();
    const make = () => statusOf(user, 'POST /api/keys', { body: { name: 'A', scopes: ['read'] } });
    const statuses = await Promise.all(Array.from({ length: 27 }, make));
    expect(statuses.filter((status) => status !== 200)).toEqual([409, 409]);
  });
});

describe('history', () => {
  it('says which key did what, also once the key is gone', async () => {
    const user = await app.connectedUser('Facebook');
    const key = await newKey(app, user, ['read', 'publish'], { name: 'n8n' });
    const { post } = await key.call('POST /api/save-post', { body: newPost() });
    await user.call('POST /api/posts/:id/schedule', {
      params: post,
      body: { scheduledTime: app.in(2 * DAY) },
    });
    await key.call('GET /api/posts/:id', { params: post });
    await key.call('POST /api/posts/:id/cancel', { params: post });
    await key.call('POST /api/products', { body: { name: 'Honey', price: '850' } });
    await user.call('DELETE /api/keys/:id', { params: key });

    expect(await user.call('GET /api/keys/:id/activity', { params: key })).toMatchObject([
      { call: 'POST /api/products', words: 'Saved Honey: 850.', postId: null },
      { words: 'Post cancelled.', postId: post.id },
      { words: 'Post scheduled.', postId: post.id },
    ]);
    await app.rows(sql`delete from api_keys where id = ${key.id}`);
    expect(await user.call('GET /api/posts/:id/history', { params: post })).toMatchObject([
      { kind: 'created', by: 'Test Owner', key: 'n8n' },
      { kind: 'scheduled', key: null },
      { kind: 'cancelled', key: 'n8n' },
    ]);
  });

  it('names the key on posts that its import saved in the background', async () => {
    const user = await app.connectedUser('Facebook');
    const key = await newKey(app, user, ['publish'], { name: 'Sheet' });
    const body = new FormData();
    body.append(
      'file',
      new Blob([`Text,Posting Time\n${uniqueText().replace(',', '')},2028-03-01 09:00`]),
      'posts.csv',
    );
    await key.call('POST /api/imports', { body });
    await app.runJobs('run-import');
    const [post] = await user.posts();
    expect(await user.call('GET /api/posts/:id/history', { params: post })).toMatchObject([{ key: 'Sheet' }]);
  });
});

it('schedules several drafts each at its own time, and leaves one whose time has passed', async () => {
  const user = await app.connectedUser('Facebook');
  const times = [app.in(MINUTE), app.in(DAY), app.in(2 * DAY)];
  const drafts = [];
  for (const scheduledTime of times) drafts.push(await user.save(newPost({ draft: true, scheduledTime })));
  app.advance(2 * MINUTE);
  const ids = drafts.map(({ id }) => id);
  const bulk = (seen) =>
    user.call('POST /api/posts/bulk', { body: { action: 'schedule-drafts', ids: [ids[1]], seen } });
  expect((await bulk([{ id: ids[1], version: 0 }])).refused[0].message).toContain('changed after you saw it');
  const { refused } = await user.call('POST /api/posts/bulk', { body: { action: 'schedule-drafts', ids } });
  expect(refused).toEqual([{ id: ids[0], message: "This draft's time has passed. Give it a new one." }]);
  expect(await Promise.all(ids.map((id) => user.post(id)))).toMatchObject(
    ['draft', 'scheduled', 'scheduled'].map((status, at) => ({ status, scheduledTime: times[at] })),
  );
});
