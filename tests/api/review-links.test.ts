import { randomBytes } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { approvalTeam } from '../support/approvals.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
let owner, editor, save, read, approve, edit;
beforeAll(async () => {
  ({ owner, editor, save, read, approve, edit } = await approvalTeam(app));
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

  it('does not call a post approved when the team has waived its approval', async () => {
    const post = await save(owner);
    const { url } = await share([post]);
    await edit(owner, post, { needsApproval: false });
    const { html } = await open(url);
    expect(html).not.toContain('>Approved<');
    expect(html).toContain('Needs no approval');
    await answer(url, 'changes', [post], 'Not this week');
    expect(await approvals([post])).toEqual(['changes']);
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
