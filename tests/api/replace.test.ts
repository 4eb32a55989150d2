import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { approvalTeam } from '../support/approvals.ts';
import { holdsOf, openShop, wordsIn } from '../support/facts.ts';
import { join } from '../support/team.ts';

const app = testApp();

const preview = async (user, body: object) =>
  (await user.call('POST /api/posts/replace/preview', { body })).posts;
const attempt = (user, body: object, posts) =>
  user.attempt('POST /api/posts/replace', { body: { ...body, posts } });
const replace = async (user, body: object) => (await attempt(user, body, await preview(user, body))).body;

describe('find and replace', () => {
  it('previews, then changes texts, threads and posters together, and can be undone', async () => {
    const shop = await openShop(app, 'X');
    const media = [(await shop.poster({ headline: 'Free delivery in Kilimani' })).id];
    await shop.write('We deliver to Kilimani', [], { media });
    await shop.write('Good news', [], {
      platform: 'X',
      options: { thread: ['KILIMANI, we are here'] },
      draft: true,
      scheduledTime: app.in(2 * DAY),
    });
    await shop.write('Nothing of the kind', [], { scheduledTime: app.in(3 * DAY) });
    const before = await shop.posts();

    const body = { find: 'kilimani', replace: 'Lavington' };
    expect(await preview(shop, body)).toMatchObject([
      { onPoster: true, excerpt: { lead: 'We deliver to ', found: 'Kilimani', put: 'Lavington' } },
      { onPoster: false, networks: ['x'], excerpt: { put: 'LAVINGTON' } },
    ]);
    expect(await shop.posts()).toEqual(before);

    const { updated, changeId } = await replace(shop, body);
    const after = await shop.settled();
    expect(updated).toBe(2);
    expect(wordsIn(after[0])).toBe(wordsIn(before[0]).replaceAll('Kilimani', 'Lavington'));
    expect(after[1].deliveries[0]).toMatchObject({
      state: 'draft',
      options: { thread: ['LAVINGTON, we are here'] },
    });
    expect(after[2]).toEqual(before[2]);

    await shop.call('POST /api/changes/:id/undo', { params: { id: changeId } });
    expect((await shop.settled()).map(wordsIn)).toEqual(before.map(wordsIn));
  });

  it.each([
    ['500', '600', {}, 'KES 500, 2,500 or 500.50', 'KES 600, 2,500 or 500.50'],
    ['sale', 'offer', {}, 'Sale! A wholesale sale', 'Offer! A wholesale offer'],
    ['sale', 'offer', { matchCase: true, wholeWords: false }, 'Sale! A wholesale', 'Sale! A wholeoffer'],
    ['(a+)*', '$& <b>', {}, 'aaa (a+)*', 'aaa $& <b>'],
    ["don't", 'do', {}, 'We don’t deliver', 'We do deliver'],
    ['nairobi', 'Nairobi', {}, 'nairobi and NAIROBI', 'Nairobi and Nairobi'],
    [' #old', '', {}, 'Honey 🍯 #old #older', 'Honey 🍯 #older'],
  ])('puts for %s: %s', async (find, put, how, text, expected) => {
    const user = await app.connectedUser('Facebook');
    await user.save({ platform: 'Facebook', text, scheduledTime: app.in(DAY) });
    await replace(user, { find, replace: put, ...how });
    expect((await user.posts())[0].postText).toBe(expected);
  });

  it(
    'replaces once on a double tap, and passes over what was edited, sent or added since the preview',
    { tags: 'postgres' },
    async () => {
      const shop = await openShop(app);
      const text = uniqueText('A sale');
      const [plain, edited] = [await shop.write('A sale'), await shop.write('A sale')];
      const sent = await shop.write(text, [], { scheduledTime: app.in(MINUTE) });
      const body = { find: 'sale', replace: 'big sale' };
      const seen = await preview(shop, body);
      await shop.edit(edited, { text: 'Another sale' });
      const added = await shop.write('A later sale');
      await app.runFor(MINUTE);

      const answers = await Promise.all([attempt(shop, body, seen), attempt(shop, body, seen)]);
      expect(answers.toSorted((a, b) => a.status - b.status)).toMatchObject([
        { status: 200, body: { updated: 1, skipped: 2 } },
        { status: 409, body: { code: 'nothing_replaced' } },
      ]);
      const now = await Promise.all([plain, edited, sent, added].map(shop.read));
      expect(now.map(({ postText }) => postText)).toEqual([
        'A big sale',
        'Another sale',
        text,
        'A later sale',
      ]);
    },
  );

  it('names the posts that cannot take the new words, and leaves them whole', async () => {
    const shop = await openShop(app, 'X');
    const at = (days: number) => ({ scheduledTime: app.in(days * DAY) });
    await shop.write(`${'a'.repeat(270)} shop`, [], {
      channelIds: (await shop.channels()).map(({ id }) => id),
      ...at(1),
    });
    await shop.write('See it', [], { options: { link: 'https://shop.example.com' }, ...at(2) });
    await shop.write('Our shop', [], { media: [(await shop.poster({ headline: 'Our shop' })).id], ...at(3) });
    await shop.write('The shop', [], at(4));
    const before = await shop.posts();
    const body = { find: 'shop', replace: 'very fine store '.repeat(12) };
    expect((await preview(shop, body)).map(({ problem }) => problem)).toEqual([
      expect.stringContaining('280'),
      expect.stringContaining('link would be broken'),
      'The new words do not fit on its poster.',
      null,
    ]);
    expect(await replace(shop, body)).toMatchObject({ updated: 1, skipped: 3 });
    expect((await shop.posts()).slice(0, 3)).toEqual(before.slice(0, 3));
  });

  it('holds a post that the new words make untrue, and undoing releases it', async () => {
    const shop = await openShop(app);
    const post = await shop.write('Offer ends 30 January', [], { scheduledTime: '2027-01-20T10:00' });
    const body = { find: '30 January', replace: '15 January' };
    expect((await preview(shop, body))[0].warning).toContain('It will be held');
    const { held, changeId } = await replace(shop, body);
    expect(held).toBe(1);
    expect(holdsOf(await shop.read(post))).toEqual(['stale']);
    await shop.call('POST /api/changes/:id/undo', { params: { id: changeId } });
    expect(holdsOf(await shop.read(post))).toEqual([]);
  });

  it('asks for approval again, and keeps a contributor to their own posts', async () => {
    const { owner, save, approve, read } = await approvalTeam(app);
    const writer = await join(owner, await app.newUser(), 'contributor');
    const [theirs, owners] = [await save(writer), await save(owner)];
    await approve(theirs);
    const body = { find: 'honey', replace: 'jam' };
    expect(await preview(writer, body)).toMatchObject([
      { id: theirs.id, warning: 'It will need approval again.' },
    ]);
    expect((await attempt(writer, body, [owners])).status).toBe(403);
    expect(await replace(writer, body)).toMatchObject({ updated: 1, changeId: null });
    expect(holdsOf(await read(theirs))).toEqual(['approval']);
    expect((await read(owners)).postText).toBe(owners.postText);
  });

  it('refuses a search for nothing', async () => {
    const user = await app.newUser();
    const { status, body } = await user.attempt('POST /api/posts/replace/preview', {
      body: { find: ' ', replace: 'a' },
    });
    expect(status).toBe(400);
    expect(body.message).toMatch('Type the words to find.');
  });
});
