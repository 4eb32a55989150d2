import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { mailGatheredNotices } from '../../src/server/features/notifications/mail-notices.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { approvalTeam } from '../support/approvals.ts';
import { photo } from '../support/pictures.ts';
import { addClient } from '../support/team.ts';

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
    expect(long.status).toBe(400);
    expect(long.html).toContain('n'.repeat(2001));
    for (const _ of [1, 2]) await answer(url, 'changes', [posts[2]], 'Wrong price');
    const stale = await answer(url, 'approve-rest', posts);
    expect(stale.status).toBe(409);
    expect(stale.html).toContain(postText);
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

  const sendForm = (url: string, fields: Record<string, string>, pressed?) =>
    open(`${url}${pressed ? `?post=${pressed.id}:${pressed.version}` : ''}`, {
      method: 'POST',
      body: new URLSearchParams(fields),
    });
  const noteOn = ({ id }, note: string) => ({ [`note:${id}`]: note });

  it('lets nobody approve over an objection that their screen did not show', async () => {
    const post = await save(owner);
    const [manager, director] = [await share([post]), await share([post])];
    await answer(manager.url, 'changes', [post], 'Wrong price');
    const message = 'A change was asked for after you saw this post. Look at it again.';
    expect((await approve(post)).refused).toEqual([{ id: post.id, message }]);
    const stale = await answer(director.url, 'approve', [post]);
    expect(stale.status).toBe(409);
    expect(stale.html).toContain(message);

    const withOneNote = await read(post);
    await answer(manager.url, 'changes', [post], 'And the wrong day');
    await approve(withOneNote);
    expect(await approvals([post])).toEqual(['changes']);
    await approve(await read(post));
    expect(await approvals([post])).toEqual(['approved']);
  });

  it('gives back the notes that were typed on a link that has ended meanwhile', async () => {
    const post = await save(owner);
    const link = await share([post]);
    await owner.call('DELETE /api/review-links/:id', { params: link });
    const form = { verdict: 'changes', seen: '', ...noteOn(post, 'Say <b>Friday') };
    const { status, html } = await sendForm(link.url, form, post);
    expect(status).toBe(404);
    expect(html).toContain('Say &lt;b&gt;Friday');
  });
  const seenOf = (posts) => posts.map(({ id, version }) => `${id}:${version}`).join();
  const wordsOf = async (url: string, post?) =>
    (await open(post ? `${url}?post=${post.id}` : url)).html.replace(/<[^>]+>/g, '');

  it.each([
    ['approve-rest', undefined, 'approved'],
    ['approve', 0, 'pending'],
    ['approve', 2, 'approved'],
    ['changes', 1, 'pending'],
    ['turn-page', undefined, 'pending'],
  ])('keeps every typed note, and approves over none, on %s (%s)', async (verdict, pressed, third) => {
    const posts = [await save(owner), await save(owner), await save(owner)];
    const { url } = await share(posts);
    const notes = {
      ...noteOn(posts[0], 'Wrong price'),
      ...noteOn(posts[1], 'Wrong day'),
      ...noteOn(posts[2], ' '),
    };
    const { status } = await sendForm(url, { verdict, seen: seenOf(posts), ...notes }, posts[pressed]);
    expect(status).toBe(303);
    expect(await approvals(posts)).toEqual(['changes', 'changes', third]);
    for (const [index, note] of ['Wrong price', 'Wrong day'].entries())
      expect(await wordsOf(url, posts[index])).toContain(note);
  });

  it('gives back a note that it cannot keep, and then approves nothing', async () => {
    const posts = [await save(owner), await save(owner), await save(owner)];
    const { url } = await share(posts);
    await owner.call('POST /api/posts/:id/cancel', { params: posts[0] });
    const notes = { ...noteOn(posts[0], 'Too late'), ...noteOn(posts[1], 'In time') };
    const { status, html } = await sendForm(url, { verdict: 'approve-rest', seen: seenOf(posts), ...notes });
    expect(status).toBe(409);
    expect(html).toContain('Too late');
    expect(await approvals(posts.slice(1))).toEqual(['changes', 'pending']);
    expect((await owner.call('GET /api/review-links')).find((link) => link.url === url)).toMatchObject({
      posts: 2,
      changes: 1,
    });
  });

  it('says who decided, and on which version', async () => {
    const [overruled, rewritten] = [await save(owner), await save(owner)];
    const [first, second] = [(await share([overruled])).url, (await share([rewritten])).url];
    await answer(first, 'changes', [overruled], 'Wrong price');
    await approve(await read(overruled));
    expect(await wordsOf(first)).toContain('Approved by the team');
    expect(await wordsOf(first, overruled)).toMatch(
      /Approved by the team.*Test Editor of the team approved version 1\..*You asked for a change to version 1Wrong price/,
    );

    await answer(second, 'approve', [rewritten]);
    await edit(owner, rewritten, { scheduledTime: app.in(DAY) });
    expect(await wordsOf(second, rewritten)).toContain('You approved version 1.');
    await approve(await edit(editor, rewritten, { text: uniqueText() }));
    expect(await wordsOf(second, rewritten)).toMatch(
      /Approved by the team.*Test Editor of the team approved version 2\..*You approved version 1, and this is version 2/,
    );
  });

  it('has a draft listed, and says that it needs a time', async () => {
    const cafe = await addClient(owner, 'Cafe');
    await cafe.connect('Facebook');
    const draft = await save(cafe, { draft: true });
    await save(cafe, { draft: true, needsApproval: true });
    const { url } = await share([draft], cafe);
    expect((await cafe.call('GET /api/approvals')).posts).toMatchObject([{ id: draft.id }]);
    await answer(url, 'approve', [draft]);
    expect((await cafe.call('GET /api/approvals')).counts).toEqual({ pending: 0, changes: 0, approved: 1 });
    await app.readEvents();
    expect(await cafe.call('GET /api/notices')).toMatchObject([
      { body: expect.stringMatching(/ still needs a time\.$/) },
    ]);
  });

  it("has every decision of every client reach the agency, under the client's name", async () => {
    const agency = await app.newUser();
    const clients = [await addClient(agency, 'Corner Cafe'), await addClient(agency, 'Uptown Salon')];
    const texts = [];
    for (const client of clients) {
      await client.connect('Facebook');
      const posts = [await save(client), await save(client), await save(client)];
      const { url } = await share(posts, client);
      for (const post of posts)
        await answer(url, post === posts[2] ? 'changes' : 'approve', [post], post === posts[2] ? 'No' : '');
      texts.push(...posts.map(({ postText }) => postText));
      // Workspaces are read side by side, so the first client's news must come first to use the hour's mails.
      await app.readEvents();
    }
    expect(await clients[0].call('GET /api/notices/unread')).toMatchObject({
      unread: 3,
      elsewhere: [{ name: 'Uptown Salon', unread: 3 }],
    });

    app.advance(10 * MINUTE);
    for (const _ of [1, 2]) await mailGatheredNotices(app.services);
    const mails = (await app.mailTo(agency.email)).filter(({ subject }) => subject.startsWith('The client'));
    expect(mails.map(({ subject }) => /Corner Cafe|Uptown Salon/.exec(subject)[0]).toSorted()).toEqual([
      ...Array(3).fill('Corner Cafe'),
      'Uptown Salon',
    ]);
    expect(texts.map((text) => mails.filter((mail) => mail.text.includes(text)).length)).toEqual([
      1, 1, 1, 1, 1, 1,
    ]);
    const overview = await agency.call('GET /api/workspaces/overview');
    expect(overview[0]).toMatchObject({ name: 'Corner Cafe', awaitingApproval: 0, changesAsked: 1 });
  });

  it('shows its own posts whole and as text, and nothing else', async () => {
    const [file, otherFile] = [
      await owner.upload('a.jpg', await photo()),
      await owner.upload('b.jpg', await photo()),
    ];
    const post = await save(owner, { text: `${'Honey\n'.repeat(30)}<b>last line</b>`, media: file.id });
    const other = await save(owner, { media: otherFile.id, needsApproval: true });
    await owner.call('POST /api/posts/:id/comments', { params: post, body: { text: 'Between us' } });
    const { url } = await share([post]);
    const html =
      (await open(url)).html +
      (await open(`${url}?post=${post.id}`)).html +
      (await open(`${url}?post=${other.id}`)).html;
    expect(html).toContain('&lt;b&gt;last line&lt;/b&gt;');
    for (const hidden of [other.postText, 'Between us', 'Test Owner', '<script', '/api/'])
      expect(html).not.toContain(hidden);
    const statusOf = async (id: string, part: string) => (await open(`${url}/files/${id}/${part}`)).status;
    expect(await statusOf(file.id, 'thumbnail')).toBe(200);
    expect(await statusOf(file.id, 'video')).toBe(404);
    expect(await statusOf(otherFile.id, 'thumbnail')).toBe(404);
    expect((await answer(url, 'approve', [other])).status).toBe(404);
    expect(await approvals([other])).toEqual(['pending']);
  });

  it('is under 100 kB a page before pictures, even with texts that do not compress', async () => {
    const posts = [];
    for (let n = 0; n < 24; n += 1)
      posts.push(await save(owner, { text: randomBytes(2200).toString('base64') }));
    const { url } = await share(posts);
    const first = (await open(url)).html;
    expect(first.match(/<li id="post-/g)).toHaveLength(24);
    const linked = [...first.matchAll(/<link [^>]*href="([^"]+)"/g)].map(([, path]) => path);
    expect(linked).toHaveLength(2);
    let bytes = 0;
    for (const address of [url, ...linked]) {
      // Not fetch, which would unpack the answer before it could be weighed.
      const request = get(new URL(address, app.origin), { headers: { 'accept-encoding': 'gzip' } });
      const [response] = await once(request, 'response');
      bytes += (await buffer(response)).length;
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
    for (const { url } of links) {
      expect((await open(url)).status).toBe(404);
      expect((await answer(url, 'approve', [post])).status).toBe(404);
    }
    expect(await approvals([post])).toEqual(['pending']);
  });
});
