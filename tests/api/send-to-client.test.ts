import { describe, expect, it } from 'vitest';
import { MAX_LINK_POSTS } from '../../src/domain/posts/approval.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { importers } from '../support/importer.ts';

const app = testApp();

const share = (user, body: object) => user.call('POST /api/review-links', { body });
const open = async (url: string) => (await app.visitor.request(url)).text();
const send = (url: string, form: Record<string, string>) =>
  app.visitor.request(url, { method: 'POST', body: new URLSearchParams(form) });
const tilesOf = (html: string) => [...html.matchAll(/<li id="post-([^"]+)"/g)].map(([, id]) => id);
const seenOn = (html: string) => /name="seen" value="([^"]+)"/.exec(html)[1];

describe("a run's plan", () => {
  it('is held from the moment that it is scheduled, and makes one link with nothing else in it', async () => {
    const user = await app.connectedUser('Facebook');
    const other = await user.save({
      platform: 'Facebook',
      text: uniqueText(),
      scheduledTime: app.in(20 * DAY),
    });
    const { runId } = await user.call('POST /api/generate-posts', {
      body: { instruction: 'Fresh coffee, KES 250', platforms: ['Facebook'], postsPerDay: 1, count: 2 },
    });
    const body = { includeFlagged: true, needsApproval: true };
    expect(await user.call('POST /api/runs/:id/schedule', { params: { id: runId }, body })).toMatchObject({
      scheduled: 2,
      unapproved: 2,
    });
    await app.runFor(3 * DAY);
    expect((await user.posts()).filter(({ posted }) => posted)).toEqual([]);

    expect(await share(user, { runId })).toMatchObject({ posts: 2 });
    expect((await user.post(other.id)).approval).toBeNull();
    const stranger = await app.newUser();
    expect((await stranger.attempt('POST /api/review-links', { body: { runId } })).status).toBe(404);
  });
});

describe('a month', () => {
  it("ends at midnight in the workspace's zone, and has drafts only when asked", async () => {
    const user = await app.connectedUser('Facebook');
    const save = (scheduledTime: string, draft = false) =>
      user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime, draft });
    const draft = await save('2027-02-01T09:00+03:00', true);
    const [, first, last] = await Promise.all(
      ['01-31T23:59', '02-01T00:00', '02-28T23:59', '03-01T00:00'].map((time) => save(`2027-${time}+03:00`)),
    );
    const month = '2027-02';
    expect(await user.call('GET /api/review-links/preview', { query: { month } })).toEqual({
      scheduled: 2,
      drafts: 1,
    });
    expect(tilesOf(await open((await share(user, { month })).url))).toEqual([first.id, last.id]);
    const { url } = await share(user, { month, withDrafts: true });
    expect(tilesOf(await open(url))).toEqual([first.id, last.id, draft.id]);
  });

  it('keeps a request for a change that nobody has answered, also when it is sent again', async () => {
    const user = await app.connectedUser('Facebook');
    const save = () =>
      user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: '2027-05-10T09:00' });
    const [wrong, right] = [await save(), await save()];
    const month = '2027-05';
    const first = await share(user, { month, reviewer: 'Achieng' });
    await send(first.url, { verdict: 'changes', seen: `${wrong.id}:1`, note: 'The price is wrong' });

    const { url } = await share(user, { month });
    await send(url, { verdict: 'approve-rest', seen: seenOn(await open(url)) });
    expect((await user.post(right.id)).approval).toBe('approved');
    expect((await user.post(wrong.id)).approval).toBe('changes');
    expect(await open(`${url}?post=${wrong.id}`)).toContain('Achieng asked for a change');
  });

  it.each([
    [{}, 'Say which posts to send'],
    [{ month: '2027-02', postIds: [crypto.randomUUID()] }, 'Say which posts to send'],
    [{ month: '2031-02' }, 'None of those posts is still to go out.'],
  ])('refuses %j', async (body, message) => {
    const user = await app.newUser();
    expect((await user.attempt('POST /api/review-links', { body })).body.message).toContain(message);
  });

  it('is one link up to the limit, in pages, all of which "Approve all" covers', async () => {
    const user = await importers(app).userWith('Facebook');
    const start = Date.parse('2027-04-02T00:00Z');
    const rows = Array.from(
      { length: MAX_LINK_POSTS + 1 },
      (_, n) => `Jar ${n},Facebook,${new Date(start + (n * HOUR) / 2).toISOString()},${n === 0}`,
    );
    await user.importAll(['Text,Platform,Date,Draft', ...rows].join('\n'));
    const month = '2027-04';
    const refused = await user.attempt('POST /api/review-links', { body: { month, withDrafts: true } });
    expect(refused.body.message).toContain('at most 1,000 posts, and these are 1,001');
    expect((await user.call('GET /api/approvals')).counts.pending).toBe(0);

    const { url } = await share(user, { month });
    const second = await open(`${url}?page=2`);
    expect(second).toContain('Approve all 1,000, on every page');

    const [id] = tilesOf(second);
    const post = await open(`${url}?post=${id}`);
    expect(post).toContain('Post 101 of 1000');
    expect(post).toContain(`?page=2#post-${id}`);
    const before = tilesOf(await open(url)).at(-1);
    expect(post).toContain(`to=${before}`);
    const step = await send(`${url}?to=${before}`, {
      verdict: 'turn-page',
      seen: seenOn(post),
      [`note:${id}`]: 'Too dear',
    });
    expect(await open(step.headers.get('location'))).toMatch(/Post 100 of 1000.*1 note sent/);
    expect((await user.call('GET /api/posts/:id', { params: { id } })).approval).toBe('changes');

    await send(`${url}?page=2`, { verdict: 'approve-rest', seen: seenOn(second) });
    expect((await user.call('GET /api/approvals')).counts).toEqual({ pending: 0, changes: 1, approved: 999 });
  });
});
