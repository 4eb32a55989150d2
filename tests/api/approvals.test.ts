import { randomBytes } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time.ts';
import { tellOfOverduePosts } from '../../src/server/features/posts/approval/overdue.ts';
import { runImports } from '../../src/server/features/posts/imports/worker.ts';
import { deliveries } from '../../src/server/features/posts/tables.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { addClient, join } from '../support/team.ts';

const app = testApp();
let owner, writer, editor;
beforeAll(async () => {
  owner = await app.newUser();
  await owner.connect('Facebook');
  writer = await join(owner, await app.newUser({ fullName: 'Test Writer' }), 'contributor');
  editor = await join(owner, await app.newUser({ fullName: 'Test Editor' }), 'editor');
});

const save = (user, more = {}) =>
  user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: app.in(HOUR), ...more });
const read = ({ id }, user = owner) => user.call('GET /api/posts/:id', { params: { id } });
const approve = (...posts) =>
  editor.call('POST /api/approvals/approve', {
    body: { posts: posts.map(({ id, version }) => ({ id, version })) },
  });
const edit = async (user, post, more = {}) => {
  const body = { version: (await read(post)).version, text: post.postText, ...more };
  return (await user.call('PUT /api/posts/:id', { params: post, body })).post;
};
const copies = async ({ postText }) => (await app.sandbox.copiesOf(postText)).length;
const titles = async (user) => (await user.call('GET /api/notices')).map(({ title }) => title);
const WAITING = { approval: 'pending', status: 'held', deliveries: [{ holds: ['approval'] }] };

describe('an unapproved post', () => {
  it('goes out by no route, and once when approved', async () => {
    const post = await save(owner, { needsApproval: true });
    const params = { id: post.id };
    await owner.call('POST /api/posts/:id/move', { params, body: { scheduledTime: app.in(MINUTE) } });
    await owner.call('POST /api/posts/:id/cancel', { params });
    await owner.call('POST /api/posts/bulk', { body: { ids: [post.id], action: 'schedule' } });
    await edit(owner, post, { scheduledTime: 'now' });
    for (const paused of [true, false]) await owner.call('PUT /api/posts/pause', { body: { paused } });
    await owner.call('POST /api/posts/execute/:id', { params });
    const { post: copy } = await owner.call('POST /api/posts/:id/duplicate', { params });
    await owner.call('POST /api/posts/:id/schedule', { params: copy, body: {} });
    // Even if its hold were lost, the worker would look at the post itself.
    await app.services.db
      .update(deliveries)
      .set({ holds: [], dueAt: app.now() })
      .where(eq(deliveries.postId, post.id));
    await app.runFor(HOUR);
    expect([await read(post), await read(copy), await copies(post)]).toMatchObject([WAITING, WAITING, 0]);

    const seen = await read(post);
    await Promise.all([approve(seen), approve(seen)]);
    await app.runFor(HOUR);
    expect(await copies(post)).toBe(1);
    const history = await owner.call('GET /api/posts/:id/history', { params });
    expect(history.filter(({ kind }) => kind === 'approved')).toMatchObject([{ by: 'Test Editor' }]);
    await owner.call('POST /api/posts/:id/cancel', { params: copy });
  });

  it('is told of once when its time passes, and is not sent stale', async () => {
    const post = await save(writer);
    await app.runFor(8 * HOUR);
    await tellOfOverduePosts(app.services);
    await tellOfOverduePosts(app.services);
    expect((await titles(writer)).filter((title) => title === '1 post not approved in time')).toHaveLength(1);
    await approve(post);
    await app.runDue();
    expect([(await read(post)).deliveries[0].holds, await copies(post)]).toEqual([['late'], 0]);
  });
});

describe('an approval', () => {
  it('is withdrawn by new text, media or options, and not by an editor changing the time', async () => {
    const post = await save(owner, { needsApproval: true });
    const file = await owner.upload('honey.jpg', await photo());
    for (const change of [{ text: uniqueText() }, { media: file.id }, { options: { firstComment: 'Hi' } }]) {
      await approve(await edit(owner, post));
      expect((await edit(owner, post, { scheduledTime: app.in(DAY) })).status).toBe('scheduled');
      expect(await edit(owner, post, change)).toMatchObject(WAITING);
    }
    expect(await approve(post)).toMatchObject({ approved: [], refused: [{ id: post.id }] });
    expect(await edit(owner, post, { needsApproval: false })).toMatchObject({
      approval: null,
      status: 'scheduled',
    });
  });

  it('is withdrawn by new alt text, which the client is shown', async () => {
    const file = await writer.upload('comb.jpg', await photo());
    const post = await save(writer, { media: file.id, scheduledTime: app.in(9 * DAY) });
    for (const [user, altText] of [
      [writer, 'A honeycomb'],
      [editor, 'A full honeycomb'],
    ]) {
      await approve(post);
      await user.call('PUT /api/media/:id', { params: file, body: { tags: ['honey'] } });
      expect((await read(post)).approval).toBe('approved');
      await user.call('PUT /api/media/:id', { params: file, body: { altText } });
      expect(await read(post)).toMatchObject(WAITING);
    }
    expect(await titles(editor)).toContain('1 post to approve again');
    const { url } = await owner.call('POST /api/review-links', { body: { postIds: [post.id] } });
    expect(await (await app.visitor.request(url)).text()).toContain('</b> A full honeycomb');
  });

  it('once required, holds an unconfirmed post that is sent again', async () => {
    const salon = await addClient(owner, 'Salon');
    await salon.connect('Facebook');
    const post = await save(salon);
    await app.services.db
      .update(deliveries)
      .set({ state: 'unconfirmed', dueAt: null, intentAt: app.now() })
      .where(eq(deliveries.postId, post.id));
    await salon.call('PUT /api/approvals/setting', { body: { required: true } });
    const input = { params: post.deliveries[0], body: { verdict: 'send-again' } };
    expect((await salon.call('POST /api/deliveries/:id/resolve', input)).post).toMatchObject(WAITING);
  });

  it('can be required of everything, and dropping the rule releases nothing', async () => {
    const cafe = await addClient(owner, 'Cafe');
    await cafe.connect('Facebook');
    const [earlier, draft] = [await save(cafe), await save(cafe, { draft: true })];
    const require = (required) => cafe.call('PUT /api/approvals/setting', { body: { required } });
    await require(true);
    const later = await save(cafe, { needsApproval: false });
    await cafe.call('POST /api/posts/:id/schedule', { params: draft, body: {} });
    await require(false);
    await app.runFor(2 * HOUR);
    for (const post of [earlier, draft, later]) expect(await read(post, cafe)).toMatchObject(WAITING);
    expect((await cafe.call('GET /api/approvals')).counts).toEqual({ pending: 3, changes: 0, approved: 0 });
    expect((await cafe.call('GET /api/dashboard/posts-summary')).pendingApproval).toBe(3);
    expect((await save(cafe)).approval).toBeNull();
  });
});

describe('a contributor', () => {
  it('waits for approval, again after any change, and hears why', async () => {
    const post = await save(writer, { needsApproval: false });
    expect(post).toMatchObject({ ...WAITING, authorId: writer.id });
    expect(await titles(editor)).toContain('Posts are waiting for your approval');
    await editor.call('POST /api/posts/:id/request-changes', {
      params: post,
      body: { note: 'Add the price' },
    });
    await writer.call('POST /api/posts/:id/comments', { params: post, body: { text: 'Which size?' } });
    expect((await writer.call('GET /api/approvals', { query: { show: 'changes' } })).posts).toMatchObject([
      { author: 'Test Writer', comments: 1, verdict: { by: 'Test Editor', note: 'Add the price' } },
    ]);
    expect(await titles(writer)).toContain('Test Editor asks for a change');
    expect(await titles(editor)).toContain('Test Writer commented on a post');

    const mended = await edit(writer, post, { text: uniqueText() });
    await approve(mended);
    expect(
      (await writer.call('POST /api/posts/:id/schedule', { params: post, body: {} })).post,
    ).toMatchObject(WAITING);
    expect((await approve(mended)).approved).toEqual([]);
    const history = await writer.call('GET /api/posts/:id/history', { params: post });
    expect(history.map(({ kind }) => kind).join(' ')).toBe(
      'created changes comment edited asked approved scheduled withdrawn',
    );
  });

  it("changes nobody else's post, run or alt text", async () => {
    const file = await owner.upload('jar.jpg', await photo());
    const post = await save(editor, { media: file.id, scheduledTime: app.in(9 * DAY), needsApproval: true });
    const brief = { instruction: 'Fresh honey', platforms: ['Facebook'], mediaOption: 'manual' };
    const { runId, posts } = await editor.call('POST /api/generate-posts', { body: brief });
    const body = { ...brief, runId, version: 1, text: 'Mine', scheduledTime: app.in(DAY), altText: 'Mine' };
    const calls = [
      ...['schedule', 'retry', 'cancel', 'move', 'ask-approval'].map((verb) => [
        `POST /api/posts/:id/${verb}`,
        post.id,
      ]),
      ['PUT /api/posts/:id', post.id],
      ['PUT /api/media/:id', file.id],
      ['PUT /api/generated-posts/:id', posts[0].id],
      ['POST /api/generate-posts'],
      ['POST /api/runs/:id/schedule', runId],
      ['POST /api/runs/:id/resume', runId],
    ];
    for (const [key, id] of calls)
      expect([key, (await writer.attempt(key, { params: { id }, body })).body.code]).toEqual([
        key,
        'not_yours',
      ]);
    const taken = await writer.attempt('POST /api/save-post', { body: { id: posts[0].id, platform: 'Facebook', text: 'Mine' } });
    expect([taken.body.code, await read(post)]).toEqual(['not_yours', post]);
  });

  it('generates and imports posts that wait', async () => {
    const brief = { instruction: 'Fresh honey', platforms: ['Facebook'], mediaOption: 'manual' };
    const { runId } = await writer.call('POST /api/generate-posts', { body: brief });
    const body = { includeFlagged: true };
    expect(await writer.call('POST /api/runs/:id/schedule', { params: { id: runId }, body })).toMatchObject({
      scheduled: 1,
      unapproved: 1,
    });

    const listed = await writer.call('GET /api/runs/:id/posts', { params: { id: runId } });
    expect(listed.posts).toMatchObject([{ saved: 'unapproved' }]);

    const [text, form] = [uniqueText(), new FormData()];
    form.append(
      'file',
      new Blob([`Text,Date,Time,Platforms\n"${text}",2027-03-25,09:00,Facebook`]),
      'posts.csv',
    );
    await writer.call('POST /api/imports', { body: form });
    await runImports(app.services, new AbortController().signal);
    expect((await owner.posts()).find(({ postText }) => postText === text)).toMatchObject(WAITING);
  });
});

describe('a review link', () => {
  const share = (posts, user = owner, more = {}) =>
    user.call('POST /api/review-links', { body: { postIds: posts.map(({ id }) => id), ...more } });
  const open = async (url: string, init?: object) => {
    const response = await app.visitor.request(url, init);
    return { status: response.status, html: await response.text() };
  };
  const answer = (url: string, verdict: string, posts, note = '') => {
    const seen = posts.map(({ id, version }) => `${id}:${version}`).join();
    return open(url, { method: 'POST', body: new URLSearchParams({ verdict, seen, note }) });
  };
  const approvals = (posts) => Promise.all(posts.map(async (post) => (await read(post)).approval));

  it('holds its posts, and approves only the versions that the client saw', async () => {
    const posts = [await save(owner), await save(owner), await save(owner)];
    const { url } = await share(posts, owner, { reviewer: 'Test Client' });
    expect((await open(url)).html).toContain('Approve all 3');
    expect(await approvals(posts)).toEqual(['pending', 'pending', 'pending']);

    const { postText } = await edit(owner, posts[1], { text: uniqueText() });
    expect(await answer(url, 'changes', [posts[2]], ' ')).toMatchObject({ status: 400 });
    const long = await answer(url, 'changes', [posts[2]], 'n'.repeat(2001));
    expect([long.status, long.html.includes('n'.repeat(2001))]).toEqual([400, true]);
    for (const _ of [1, 2]) await answer(url, 'changes', [posts[2]], 'Wrong price');
    const stale = await answer(url, 'approve-rest', posts);
    expect([stale.status, stale.html.includes(postText)]).toEqual([409, true]);
    expect(await approvals(posts)).toEqual(['approved', 'pending', 'changes']);
    expect((await owner.call('GET /api/posts/:id/history', { params: posts[2] })).slice(1)).toMatchObject([
      { kind: 'shared' },
      { kind: 'changes', by: 'Test Client', byLink: true, note: 'Wrong price' },
    ]);

    await approve(await read(posts[1]));
    await share(posts);
    expect(await approvals(posts)).toEqual(['approved', 'pending', 'pending']);
  });

  it('shows its own posts whole and as text, and nothing else', async () => {
    const [file, otherFile] = [
      await owner.upload('a.jpg', await photo()),
      await owner.upload('b.jpg', await photo()),
    ];
    const post = await save(owner, { text: `${'Honey\n'.repeat(9)}<b>last line</b>`, media: file.id });
    const other = await save(owner, { media: otherFile.id, needsApproval: true });
    await owner.call('POST /api/posts/:id/comments', { params: post, body: { text: 'Between us' } });
    const { url } = await share([post]);
    const { html } = await open(url);
    expect(html).toContain('&lt;b&gt;last line&lt;/b&gt;');
    for (const hidden of [other.postText, 'Between us', 'Test Owner', '<script', '/api/'])
      expect(html).not.toContain(hidden);
    const statusOf = async (id: string, part: string) => (await open(`${url}/files/${id}/${part}`)).status;
    expect([
      await statusOf(file.id, 'thumbnail'),
      await statusOf(file.id, 'video'),
      await statusOf(otherFile.id, 'thumbnail'),
    ]).toEqual([200, 404, 404]);
    expect([(await answer(url, 'approve', [other])).status, ...(await approvals([other]))]).toEqual([
      404,
      'pending',
    ]);
  });

  it('is under 100 kB a page before pictures, even with texts that do not compress', async () => {
    const posts = [];
    for (let n = 0; n < 24; n += 1)
      posts.push(await save(owner, { text: randomBytes(2200).toString('base64') }));
    const { url } = await share(posts);
    const [first, second] = [(await open(url)).html, (await open(`${url}?page=2`)).html];
    expect(`${first}${second}`.match(/<section id="post-/g)).toHaveLength(24);
    const linked = [...first.matchAll(/<link [^>]*href="([^"]+)"/g)].map(([, path]) => path);
    expect(linked).toHaveLength(2);
    let bytes = 0;
    for (const address of [url, ...linked]) {
      const response = await app.visitor.request(address, { headers: { 'accept-encoding': 'gzip' } });
      bytes += Number(response.headers.get('content-length'));
      await response.arrayBuffer();
    }
    expect(bytes).toBeGreaterThan(brotliCompressSync(first).length);
    expect(bytes).toBeLessThan(100_000);
  });

  it("ends when revoked, when it expires, and with its maker's right to approve", async () => {
    const post = await save(owner, { scheduledTime: app.in(9 * DAY) });
    const links = [await share([post]), await share([post], owner, { days: 1 }), await share([post], editor)];
    expect(await editor.call('GET /api/review-links')).toEqual(
      expect.arrayContaining([expect.objectContaining({ url: links[0].url, posts: 1, approved: 0 })]),
    );
    await editor.call('DELETE /api/review-links/:id', { params: links[0] });
    app.advance(DAY);
    await owner.call('PUT /api/team/members/:id', { params: editor, body: { role: 'contributor' } });
    for (const { url } of links)
      expect([(await open(url)).status, (await answer(url, 'approve', [post])).status]).toEqual([404, 404]);
    expect(await approvals([post])).toEqual(['pending']);
  });
});
