import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { repeatDetector } from '../../src/domain/text/similarity.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { repeatingShop, textOn } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { holdsOf, openShop, wordsIn } from '../support/facts.ts';
import { fakeModel } from '../support/fake-model.ts';
import { addResults } from '../support/results.ts';
import { runStarter, upload } from '../support/runs.ts';
import { join } from '../support/team.ts';

const refusal = async (user, { id }) =>
  (await user.attempt('POST /api/posts/:id/again', { params: { id } })).body;

describe('Post again', () => {
  const app = testApp();

  it("takes the next free slot, with today's price and phone in its text and on its poster", async () => {
    const shop = await repeatingShop(app);
    const media = [(await shop.poster({ headline: 'Red heels', badge: 'KES 2,500' })).id];
    const text = uniqueText('Red heels KES 2,500. Call 0712 345 678');
    const original = await shop.publish(text, [shop.heels], { media });
    await shop.change(shop.heels, { price: '2200' });
    await shop.setBrand({ whatsapp: '0733 111 222' });
    const slot = await shop.call('GET /api/slots/next');

    const { posts, notes } = await shop.act('again', original);
    const now = text.replace('2,500', '2,200').replace('0712 345 678', '0733 111 222');
    expect(posts).toMatchObject([
      { status: 'scheduled', scheduledTime: slot.scheduledTime, postText: now, productIds: [shop.heels.id] },
    ]);
    expect(wordsIn(posts[0])).toContain('Red heels. KES 2,200');
    expect(notes).toContain('The price of Red heels is now KES 2,200.');
    expect(await shop.read(original)).toEqual(original);
    await app.runFor(DAY);
    expect(await app.sandbox.copiesOf(now)).toHaveLength(1);
  });

  it('makes one post of a double tap, and gives two posts two slots', { tags: 'postgres' }, async () => {
    const shop = await repeatingShop(app);
    const [first, second] = [await shop.publish(uniqueText()), await shop.publish(uniqueText())];
    const answers = await Promise.all([first, first, second].map((post) => shop.act('again', post)));
    expect(answers.filter(({ repeated }) => repeated)).toHaveLength(1);
    const upcoming = await shop.upcoming();
    expect(upcoming).toHaveLength(2);
    expect(new Set(upcoming.map((post) => post.scheduledTime)).size).toBe(2);
    await app.runFor(DAY);
    expect((await shop.act('again', first)).repeated).toBe(false);
  });

  it('words a typed post anew for X each time, and leaves the other networks their text', async () => {
    const shop = await repeatingShop(app, 'X');
    const text = 'Red heels KES 2,500, sizes 37 to 41. #viatu';
    const original = await shop.publish(text, [shop.heels]);
    const said = repeatDetector([text]);
    for (let turn = 0; turn < 3; turn += 1) {
      const [post, ...drafts] = (await shop.act('again', original)).posts;
      const fresh = textOn(post, 'x');
      expect(drafts).toEqual([]);
      expect(textOn(post, 'facebook').replace('Reminder: ', '')).toEqual(text);
      expect(said.isRepeat(fresh)).toBe(false);
      for (const kept of ['2,500', '37', '#viatu']) expect(fresh).toContain(kept);
      said.add(fresh);
      await app.runFor(DAY);
      expect((await shop.read(post)).status).toBe('published');
    }
  });

  it("words a generated post anew for X from its product, at today's price and for no allowance", async () => {
    const shop = await repeatingShop(app, 'X');
    const run = await runStarter(app)(shop, { platforms: ['X'], plan: 'one', productIds: [shop.heels.id] });
    await run.ideas();
    await run.schedule();
    await app.runFor(DAY);
    const [original] = await shop.posts();
    await shop.change(shop.heels, { price: '2200' });
    const usage = (await shop.call('GET /api/usage')).usage;
    const [post] = (await shop.act('again', original)).posts;
    expect(post.status).toBe('scheduled');
    expect(repeatDetector([original.postText]).isRepeat(post.postText)).toBe(false);
    expect(wordsIn(post)).toContain('2,200');
    expect(wordsIn(post)).not.toContain('2,500');
    expect((await shop.call('GET /api/usage')).usage).toEqual(usage);
  });

  it('keeps X as a draft when there is no new wording, and holds no other network back', async () => {
    const shop = await repeatingShop(app, 'X');
    const original = await shop.publish(uniqueText(), [], { options: { thread: [uniqueText('And more')] } });
    const { posts, notes } = await shop.act('again', original);
    expect(posts).toMatchObject([
      { status: 'scheduled', platforms: ['Facebook'] },
      { status: 'draft', platforms: ['Twitter'] },
    ]);
    expect(notes).toEqual([expect.stringContaining('Reword its draft yourself')]);
  });

  it('refuses what is sold out, over, unpublished or without its picture, and says which', async () => {
    const shop = await repeatingShop(app);
    const file = await upload(shop);
    const [heels, event, pictured] = [
      await shop.publish(uniqueText('Red heels are here')),
      await shop.publish(uniqueText('Open day tomorrow at 10am')),
      await shop.publish(uniqueText(), [], { media: [file] }),
    ];
    await shop.change(shop.heels, { soldOut: true });
    await shop.call('DELETE /api/media/:id', { params: { id: file } });
    app.advance(3 * DAY);
    expect((await refusal(shop, heels)).message).toContain('Sold out: Red heels.');
    expect((await refusal(shop, event)).message).toContain('It says "tomorrow"');
    expect((await refusal(shop, pictured)).code).toBe('media_deleted');
    expect(await shop.upcoming()).toEqual([]);
    expect((await refusal(shop, await shop.write(uniqueText()))).code).toBe('not_published');
  });

  it('mends the price of a post that recorded no facts, and keeps it as a draft to be read', async () => {
    const shop = await repeatingShop(app);
    const text = uniqueText('Red heels KES 2,500');
    const original = await shop.publish(text);
    await app.rows(sql`update deliveries set stated = null where post_id = ${original.id}`);
    await shop.change(shop.heels, { price: '2200' });
    expect(await shop.act('again', original)).toMatchObject({
      posts: [{ status: 'draft', postText: text.replace('2,500', '2,200') }],
      notes: ['The price of Red heels is now KES 2,200.'],
    });
  });

  it('uploads no video to YouTube twice, and reminds of a Status that was shared', async () => {
    const shop = await repeatingShop(app, 'YouTube');
    const youtube = (await shop.channels()).find(({ network }) => network === 'youtube');
    await addResults(app.services.db, youtube.id, [{ at: app.in(-DAY) }]);
    expect((await refusal(shop, (await shop.posts())[0])).message).toContain('YouTube is left out');

    const { channelId } = await shop.call('POST /api/whatsapp-status');
    const status = await shop.publish(uniqueText(), [], { platform: undefined, channelIds: [channelId] });
    await shop.call('PUT /api/posts/:id/shared', { params: status, body: { shared: true } });
    const [post] = (await shop.act('again', status)).posts;
    await app.runFor(DAY);
    expect(await shop.read(post)).toMatchObject({ status: 'reminded', postText: status.postText });
  });

  it("holds a contributor's for approval, and refuses a viewer", async () => {
    const shop = await repeatingShop(app);
    const original = await shop.publish(uniqueText());
    const viewer = await join(shop, await app.newUser(), 'viewer');
    expect((await viewer.attempt('POST /api/posts/:id/again', { params: original })).status).toBe(403);
    const writer = await join(shop, await app.newUser(), 'contributor');
    const { posts } = await writer.call('POST /api/posts/:id/again', { params: original });
    expect(holdsOf(posts[0])).toEqual(['approval']);
    await app.runFor(20 * HOUR);
    expect(await app.sandbox.copiesOf(original.postText)).toHaveLength(1);
  });
});

describe('Post again with a model', () => {
  const model = fakeModel();
  const app = testApp(() => ({
    AI_PROVIDER: 'openai',
    AI_BASE_URL: model.url,
    AI_MODEL: 'large',
    AI_API_KEY: 'key',
    AI_RETRIES: '0',
  }));

  it('has it reword each part of a thread for X', async () => {
    const shop = await repeatingShop(app, 'X');
    const options = { thread: ['They come in a box'] };
    const original = await shop.publish('Red heels are in stock at KES 2,500', [shop.heels], { options });
    await shop.change(shop.heels, { price: '2200' });
    model.answers = ['Step out in our red heels, yours for KES 2,200.', 'Each pair is boxed for you.'];
    const [post] = (await shop.act('again', original)).posts;
    expect(post.deliveries.find(({ network }) => network === 'x')).toMatchObject({
      state: 'scheduled',
      text: 'Step out in our red heels, yours for KES 2,200.',
      options: { thread: ['Each pair is boxed for you.'] },
    });
  });

  it('falls back on the templates when it makes a price up', async () => {
    const shop = await repeatingShop(app, 'X');
    const original = await shop.publish('Black loafers KES 2,500', [shop.loafers]);
    model.answers = ['Black loafers, only KES 999!'];
    const [post] = (await shop.act('again', original)).posts;
    expect(textOn(post, 'x')).toContain('2,500');
    expect(textOn(post, 'x')).not.toContain('999');
    expect(textOn(post, 'x')).not.toBe(original.postText);
  });
});

describe("a trader's own spelling", () => {
  const app = testApp();

  it('of a price or phone does not keep X from a new wording', async () => {
    const shop = await openShop(app, 'X');
    const text = 'Red heels 2500/=. Sizes 37-41. Call 0712345678';
    const post = await shop.write(text, [shop.heels], { platform: 'X', scheduledTime: 'now' });
    await app.runDue();
    expect((await shop.act('again', post)).posts).toMatchObject([
      { status: 'scheduled', postText: expect.stringMatching(/KES 2,500.*37-41.*0712 345 678/s) },
    ]);
  });
});
