import { describe, expect, it } from 'vitest';
import { unwrapAnswer } from '../../src/domain/writing/unwrap.ts';
import { scripted } from '../support/scripted-model.ts';

const GOOD = 'Baringo honey is in at KES 850 for 500g, with free delivery in Nairobi this week.';

describe("a model's answer", () => {
  it.each([
    'Sure, here it is:\n```json\n{"text": "Honey is in."}\n```',
    '<think>They sell honey.</think>\n"Honey is in."',
    "Here's a post for Facebook:\n\n**Honey** is in.\n\nLet me know if you want changes!",
    'Subject: Honey\n\nHoney is in.\n\nBest regards,\nThe Shop',
    `Honey is${' '.repeat(500)}in.${'\n'.repeat(500)}`,
    '{"posts": [{"platform": "x", "text": "Honey is in."}]}',
  ])('is unwrapped: %j', (answer) => expect(unwrapAnswer(answer)).toBe('Honey is in.'));

  it.each(['{"text": "Honey is', '```json\n{"text": "Honey"', '<think>They sell', ''])(
    'is refused when cut off: %j',
    (answer) => expect(unwrapAnswer(answer)).toBeUndefined(),
  );

  it('keeps a post that only looks like a preamble', () => {
    expect(unwrapAnswer('Here is what is new: honey.')).toBe('Here is what is new: honey.');
  });

  it.each([
    [
      'Baringo honey, Ksh850 for 500g. Free delivery in Nairobi this week.',
      'Baringo honey, KES 850 for 500g.',
    ],
    ['You will love our Baringo honey.', 'Baringo honey: KES 850 for 500g'],
    [`${GOOD}\n\nThis post is written in a friendly tone.`, `${GOOD}\n\nInterested?`],
  ])('is mended without asking again: %j', async (answer, mended) => {
    const model = scripted([answer]);
    expect((await model.write()).text).toContain(mended);
    expect(model.prompts).toHaveLength(1);
  });

  it.each([
    ['Honey from [Your Shop] is in.', 'a placeholder, [Your Shop]'],
    ['Follow @BusinessName for honey.', 'a placeholder'],
    ['Andika tangazo kuhusu asali.', 'talks about the task'],
    ['Thank our customers for a great year.', 'talks about the task'],
    ['As an AI, I love honey.', 'talks about the task'],
    ['Our cheap honey is in.', '"cheap", a word to avoid'],
    ['Honey is now KES 700 a jar.', 'It made up: KES 700'],
  ])('is asked for again, with the reason: %j', async (answer, reason) => {
    const model = scripted([answer, GOOD], { brand: { avoidWords: ['cheap'] } });
    expect((await model.write()).text).toContain(GOOD);
    expect(model.prompts[1].user).toContain(reason);
  });

  it.each([
    ['Now KES 500.', 'KES 500'],
    ['Call 0700 000 999.', '0700 000 999'],
    ['Pay to till 000999.', '000999'],
    ['See example.com/honey.', 'example.com/honey'],
    ['Follow @bee_keeper.', '@bee_keeper'],
    ['Ends 9 March.', '9 March'],
    ['Loved for twenty years.', 'twenty'],
    ['It is organic.', 'organic'],
    ['We will throw in a spoon.', 'throw in'],
    ['Find us in Westlands.', 'Westlands'],
  ])('never shows what nobody gave: %s', async (sentence, madeUp) => {
    const mended = await scripted([
      { posts: [{ facebook: `${GOOD} ${sentence}`, headline: sentence }] },
    ]).write();
    expect(mended.text).toContain(GOOD);
    expect(JSON.stringify(mended)).not.toContain(madeUp);
    expect(await scripted([`Honey for you! ${sentence}`.replace('! ', ': ')]).write()).toMatchObject({
      reason: expect.stringContaining(madeUp),
    });
  });

  it("may not give one product another's price, or a sample post's", async () => {
    const instruction = 'red heels 2500, black loafers 3200';
    const topic = { name: 'Red heels', price: 'KES 2,500', words: 'red heels 2500' };
    for (const price of ['KES 3,200', 'KES 99']) {
      const model = scripted([`Red heels are in at ${price}.`], {
        instruction,
        brand: { samplePosts: ['Heels at KES 99!'] },
      });
      expect((await model.write({ topic })).reason).toContain(price);
    }
  });

  it('gets back its time, and no made-up addressee', async () => {
    const model = scripted(['@someone Honey tasting starts at 8:00 AM.'], {
      instruction: 'Honey tasting, 8am',
    });
    expect((await model.write({ topic: { kind: 'event', price: '' } })).text).toMatch(
      /^Honey tasting starts at 8am\./,
    );
  });

  it('gets a bare price back after using its number for something else', async () => {
    const model = scripted(['We have 600 eggs for you.'], { instruction: 'Eggs 600 per tray' });
    expect((await model.write({ topic: { name: 'Eggs', price: 'KES 600 per tray' } })).text).toContain(
      'Eggs: KES 600 per tray',
    );
  });

  it('may give every price of a list its currency, but not take a size for one', async () => {
    const write = (answer) =>
      scripted([answer], { instruction: 'gas refill 6kg 1100 13kg 2500' }).write({
        topic: { name: 'Gas refill', price: '' },
      });
    expect((await write('Gas refill: 6kg at KES 1,100, 13kg at KES 2,500.')).text).toContain('KES 2,500');
    expect(
      (await write('Gas refill: 6kg at KES 1,100, 13kg at KES 2,500, burners at KES 13.')).reason,
    ).toContain('KES 13');
  });

  it('is reported, not shown, if it repeats a post or is in the wrong language', async () => {
    const model = scripted([GOOD]);
    await model.write();
    expect((await model.write()).reason).toContain('repeats an earlier post');
    expect((await scripted([GOOD], { language: 'sw' }).write()).reason).toContain('not in Kiswahili');
  });

  it('is sober if it is an apology', async () => {
    const instruction = 'Sorry for the late deliveries';
    const model = scripted(['We are sorry 😢 for the late deliveries. #Sorry'], { instruction });
    expect((await model.write({ topic: { kind: 'apology', name: '', price: '' } })).text).toBe(
      'We are sorry for the late deliveries.',
    );
  });
});

describe("a model's reading", () => {
  const instruction = 'new stock red heels 2500 sz 37-41, blk loafers 3200. offer ends 9 jan call 0722415908';
  const heels = {
    kind: 'offer',
    name: 'red heels',
    price: '2500',
    date: '9 jan',
    place: '',
    words: 'red heels 2500 sz 37-41',
    photos: [2],
  };
  const loafers = { ...heels, name: 'black loafers', price: '3200', words: 'blk loafers 3200', photos: [1] };
  const read = (...topics) => scripted([{ topics }], { instruction }).read([{ id: 'a' }, { id: 'b' }]);

  it('gives each topic its own facts and photo, and what is said of all', async () => {
    const shared = { date: '2027-01-09', phone: '0722 415 908' };
    const topics = await read(heels, loafers);
    expect(topics).toMatchObject([
      { ...shared, name: 'Red heels', price: 'KES 2,500', mediaIds: ['b'] },
      { ...shared, name: 'Black loafers', price: 'KES 3,200', mediaIds: ['a'] },
    ]);
    expect(JSON.stringify(topics[1])).not.toMatch(/heels|37-41/);
  });

  it('keeps no fact that is not in the brief, or is said of another topic', async () => {
    const wrong = {
      ...heels,
      name: 'Italian heels',
      price: '3200',
      date: '12 jan',
      place: 'Westlands',
      photos: [1, 7],
    };
    expect((await read(wrong, loafers))[0]).toMatchObject({
      name: '',
      price: '',
      date: null,
      place: '',
      mediaIds: [],
    });
  });

  it('keeps the brief whole when a topic is made up, or the answer unreadable', async () => {
    const whole = [{ name: '', words: instruction }];
    expect(await read(heels, { ...loafers, words: 'gold sandals 900' })).toMatchObject(whole);
    expect(await scripted(['Sure!'], { instruction }).read()).toMatchObject(whole);
  });
});

it('the model is given the words as typed, the voice, the best posts, the latest openings and the photo', async () => {
  const model = scripted([GOOD], { brand: { voice: 'Unhurried' } });
  model.memory.best.push('Bees at dawn.');
  model.memory.add('facebook', 'Jars are ready. Come by.');
  await model.write({ photo: { id: 'a' } });
  const [{ system, user, images, schema }] = model.prompts;
  expect(system).toMatch(/Unhurried[^]*Bees at dawn\./);
  expect(user).toMatch(/Pure Baringo honey, KES 850 for 500g[^]*Jars are ready\./);
  expect(images).toHaveLength(1);
  expect(schema.name).toBe('posts');
});

it("plans a topic's later posts, and leaves its first as it was asked for", async () => {
  const model = scripted([{ ideas: [{ angle: 'tip', idea: 'Why honey sets' }] }]);
  const topics = [{ kind: 'offer', name: 'Honey', price: '', details: [], words: '' }];
  expect(await model.plan([0, 1].map((turn) => ({ topics, day: '2027-01-04', turn })))).toMatchObject([
    { angle: 'offer', gist: '' },
    { angle: 'tip', gist: 'Why honey sets' },
  ]);
});

describe('a rewording', () => {
  it('that loses a price is asked for again', async () => {
    const model = scripted(['Our honey is in.', 'Our honey: Ksh 850.']);
    expect(await model.revise(GOOD, { kind: 'shorten' })).toMatchObject({ text: 'Our honey: KES 850.' });
  });

  it.each([String.raw`Files are in C:\new`, 'Type *144# and then *_yes_* to go on'])(
    'keeps the characters of %s',
    async (kept) => {
      for (const answer of [{ text: kept }, kept])
        expect(
          await scripted([answer]).revise(`Please take note, everyone. ${kept}`, { kind: 'shorten' }),
        ).toMatchObject({ text: kept });
    },
  );
});

describe('several products', () => {
  const heels = {
    kind: 'offer',
    name: 'Red heels',
    price: 'KES 2,500',
    date: null,
    place: '',
    phone: '',
    details: [],
    words: '',
  };
  const loafers = { ...heels, name: 'Black loafers', price: 'KES 3,200' };

  it('keep their own prices in a list', async () => {
    const model = scripted([
      'Red heels at KES 3,200 and black loafers at KES 2,500.',
      'Which pair is yours?',
    ]);
    expect((await model.write({ topics: [heels, loafers] })).text).toMatch(
      /^Which pair is yours\?\n\nRed heels: KES 2,500\nBlack loafers: KES 3,200/,
    );
  });

  it('keep their own words when the model skips one', async () => {
    const model = scripted([
      { posts: [{ number: '2', facebook: 'These loafers go anywhere.' }] },
      'These heels turn heads.',
    ]);
    const drafts = await model.writeAll([{ topics: [heels] }, { topics: [loafers] }]);
    expect(drafts.map(({ wordings }) => wordings[0].text.split('\n')[0])).toEqual([
      'These heels turn heads.',
      'These loafers go anywhere.',
    ]);
  });
});
