import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { tellOfOverduePosts } from '../../src/server/features/approvals/overdue.ts';
import { deliveries } from '../../src/server/features/posts/tables.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { approvalTeam } from '../support/approvals.ts';
import { photo } from '../support/pictures.ts';
import { addClient, join } from '../support/team.ts';

const app = testApp();
let owner, writer, editor, save, read, approve, edit;
beforeAll(async () => {
  ({ owner, editor, save, read, approve, edit } = await approvalTeam(app));
  writer = await join(owner, await app.newUser({ fullName: 'Test Writer' }), 'contributor');
});

const copies = async ({ postText }) => (await app.sandbox.copiesOf(postText)).length;
async function titles(user) {
  await app.readEvents();
  return (await user.call('GET /api/notices')).map(({ title }) => title);
}
const WAITING = { approval: 'pending', status: 'held', deliveries: [{ holds: ['approval'] }] };

describe('an unapproved post', () => {
  it('goes out by no route, and once when approved', { tags: 'postgres' }, async () => {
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
    expect(await read(post)).toMatchObject(WAITING);
    expect(await read(copy)).toMatchObject(WAITING);
    expect(await copies(post)).toBe(0);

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
    expect((await read(post)).deliveries[0].holds).toEqual(['late']);
    expect(await copies(post)).toBe(0);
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
      await approve(await read(post));
      await user.call('PUT /api/media/:id', { params: file, body: { tags: ['honey'] } });
      expect((await read(post)).approval).toBe('approved');
      await user.call('PUT /api/media/:id', { params: file, body: { altText } });
      expect(await read(post)).toMatchObject(WAITING);
    }
    expect(await titles(editor)).toContain('1 post to approve again');
    const { url } = await owner.call('POST /api/review-links', { body: { postIds: [post.id] } });
    expect(await (await app.visitor.request(`${url}?post=${post.id}`)).text()).toContain(
      '</b> A full honeycomb',
    );
  });

  it('is refused from a page that was opened before the alt text changed', async () => {
    const file = await owner.upload('hive.jpg', await photo());
    const post = await save(owner, { media: file.id, scheduledTime: app.in(9 * DAY), needsApproval: true });
    await owner.call('PUT /api/media/:id', { params: file, body: { altText: 'A hive' } });
    expect(await approve(post)).toMatchObject({ approved: [], refused: [{ id: post.id }] });
    expect((await approve(await read(post))).approved).toEqual([post.id]);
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
    expect(await titles(editor)).toContain('Test Writer left a team note on a post');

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

  it('is heard of again after a verdict, and has an hour for "Post now"', async () => {
    const team = await approvalTeam(app);
    const author = await join(team.owner, await app.newUser(), 'contributor');
    const told = async (words: string) =>
      (await titles(team.editor)).filter((one) => one.includes(words)).length;
    const [first] = [await save(author), await save(author)];
    expect(await told('waiting for your approval')).toBe(1);
    await team.editor.call('POST /api/posts/:id/request-changes', {
      params: first,
      body: { note: 'Shorter' },
    });
    for (const _ of [1, 2]) await team.edit(author, first, { text: uniqueText() });
    await save(author);
    expect(await told('back for another look')).toBe(1);
    expect(await told('waiting for your approval')).toBe(2);

    await save(author, { scheduledTime: app.in(0) });
    await author.call('POST /api/posts/:id/schedule', { params: first, body: {} });
    expect(await told('waiting for your approval')).toBe(3);
    for (const [wait, missed] of [
      [MINUTE, 0],
      [HOUR, 1],
    ]) {
      app.advance(wait);
      await tellOfOverduePosts(app.services);
      expect(await told('not approved in time')).toBe(missed);
    }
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
      expect((await writer.attempt(key, { params: { id }, body })).body.code, key).toBe('not_yours');
    const taken = await writer.attempt('POST /api/save-post', {
      body: { id: posts[0].id, platform: 'Facebook', text: 'Mine' },
    });
    expect(taken.body.code).toBe('not_yours');
    expect(await read(post)).toEqual(post);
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
    await app.runJobs('run-import');
    expect((await owner.posts()).find(({ postText }) => postText === text)).toMatchObject(WAITING);
  });
});
