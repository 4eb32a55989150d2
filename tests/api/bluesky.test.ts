import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { readLinkCard } from '../../src/server/integrations/networks/link-card.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newShop, repliesWith, runReplies } from '../support/inbox.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
let user;

beforeAll(async () => {
  await app.sandbox.send('visitors', { enabled: false });
  user = await app.connectedUser('Bluesky');
});
afterEach(() => vi.restoreAllMocks());

async function publish({ text = uniqueText(), ...details } = {}) {
  const { id } = await user.save({
    platform: 'Bluesky',
    text,
    scheduledTime: app.in(0),
    ...details,
  });
  await app.runFor(HOUR);
  return { ...(await user.post(id)).deliveries[0], live: await app.sandbox.copiesOf(text) };
}

it('counts 300 letters as a reader does, within 3,000 bytes', () => {
  expect(checkText('bluesky', `${'a'.repeat(298)}🇰🇪👍🏾`)).toEqual([]);
  expect(checkText('bluesky', `${'a'.repeat(299)}🇰🇪👍🏾`)).toEqual([expect.stringContaining('counts 301')]);
  expect(checkText('bluesky', '👨‍👩‍👧‍👦'.repeat(121))).toEqual([expect.stringContaining('Remove a few')]);
});

it('names each link, mention and hashtag by its bytes, and leaves an unknown name plain', async () => {
  const text =
    '🇰🇪 Bei #Asali @sample-salon.bsky.social @nobody.bsky.social duka.co.ke/é https://example.com/#top a@b.com';
  const [{ options }] = (await publish({ text })).live;
  expect(options.facets.map((facet) => facet.text)).toEqual([
    '#Asali',
    '@sample-salon.bsky.social',
    'duka.co.ke/é',
    'https://example.com/#top',
  ]);
});

it('does not double a post that lands after it was found absent', async () => {
  vi.spyOn(app.services.networks.bluesky.client.publisher, 'find').mockResolvedValueOnce({
    kind: 'not-sent',
  });
  await app.sandbox.fault('bluesky', 'accept-then-drop');
  expect(await publish()).toMatchObject({ state: 'published', live: [{}] });
});

it('records the earlier words of a post that landed late, and sends no second one', async () => {
  const { publisher } = app.services.networks.bluesky.client;
  vi.spyOn(publisher, 'find').mockResolvedValueOnce({ kind: 'not-sent' });
  const { prepare } = publisher;
  vi.spyOn(publisher, 'prepare').mockImplementationOnce((sending) =>
    prepare(Object.assign(sending, { text: 'Earlier' })),
  );
  await app.sandbox.fault('bluesky', 'accept-then-drop');
  expect(await publish()).toMatchObject({
    state: 'published',
    warning: expect.stringContaining('earlier words'),
    live: [],
  });
  expect(await app.sandbox.copiesOf('Earlier')).toHaveLength(1);
});

it('sends more than four pictures as a gallery', async () => {
  const media = [];
  for (let count = 0; count < 5; count += 1)
    media.push((await user.upload(`${count}.jpg`, await photo())).id);
  const { live } = await publish({ media });
  expect(live).toMatchObject([{ media: { length: 5 } }]);
});

it('deletes a thread with its first comment', async () => {
  const before = await app.sandbox.send('posts');
  const sent = await publish({
    options: { thread: [uniqueText(), uniqueText()], firstComment: uniqueText() },
  });
  expect(await app.sandbox.send('posts')).toHaveLength(before.length + 4);
  await user.call('DELETE /api/deliveries/:id/published', { params: sent });
  expect(await app.sandbox.send('posts')).toEqual(before);
});

it.each(['drop', 'accept-then-drop'])('sends an answer to a comment once after %s', async (fault) => {
  const shop = await newShop(app, 'Bluesky');
  const [asked, text] = [await shop.comment('Bei?'), uniqueText('KES 500')];
  await app.sandbox.fault('bluesky', fault);
  await shop.reply(asked, { text, idempotencyKey: text });
  await runReplies(app, HOUR);
  expect(await repliesWith(app, text)).toHaveLength(1);
  expect((await shop.item(asked)).replies).toMatchObject([{ state: 'sent' }]);
});

it('stays signed in past 90 days by refreshing', async () => {
  for (let turn = 0; turn < 4; turn += 1) {
    app.advance(25 * DAY - MINUTE);
    expect((await publish()).state).toBe('published');
  }
});

it("builds a link's card from its page, and from its name alone where the page is private", async () => {
  const picture = await photo();
  const site = createServer(({ url }, answer) =>
    url === '/p.jpg'
      ? answer.end(picture)
      : answer.end(
          '<title>Honey &amp; wax</title><meta property="og:description" content="Raw"><meta property="og:image" content="/p.jpg">',
        ),
  );
  onTestFinished(() => void site.close());
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(site.address() as any).port}`;
  const card = (trusted) =>
    readLinkCard(origin, { config: { TRUSTED_MEDIA_ORIGINS: trusted } } as any, false);
  expect(await card([origin])).toEqual({ title: 'Honey & wax', description: 'Raw', thumbnail: picture });
  expect(await card([])).toEqual({ title: '127.0.0.1', description: '' });
});
