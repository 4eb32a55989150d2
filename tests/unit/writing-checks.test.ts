import { describe, expect, it } from 'vitest';
import { unwrapAnswer } from '../../src/domain/writing/unwrap.ts';
import { revise } from '../../src/server/features/writer/revise.ts';
import { scripted, write } from '../support/writing.ts';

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
    ['You will love our Baringo honey.', 'KES 850 for 500g. Free delivery in Nairobi this week.'],
    [`${GOOD}\n\nThis post is written in a friendly tone.`, `${GOOD}\n\nLearn more!`],
  ])('is mended without asking again: %j', async (answer, mended) => {
    const { posts } = await write({ model: scripted(answer) });
    expect(posts).toMatchObject([{ text: expect.stringContaining(mended), flags: [], tries: 1 }]);
  });

  it.each([
    ['Honey from [Your Shop] is in.', 'a placeholder, [Your Shop]'],
    ['Follow @BusinessName for honey.', 'a placeholder'],
    ['Andika tangazo kuhusu asali.', 'talks about the task'],
    ['As an AI, I love honey.', 'talks about the task'],
    ['Our cheap honey is in.', '"cheap", a word to avoid'],
    ['Honey is now KES 700 a jar.', 'It made up: KES 700'],
  ])('is asked for again, with the reason: %j', async (answer, reason) => {
    const model = scripted(answer, GOOD);
    const { posts } = await write({ model, brand: { avoidWords: ['cheap'] } });
    expect(model.prompts[1].user).toContain(reason);
    expect(posts).toMatchObject([{ text: expect.stringContaining(GOOD), flags: [], tries: 2 }]);
  });

  it.each([
    ['Now KES 500.', 'KES 500'],
    ['Call 0700 000 999.', '0700 000 999'],
    ['Pay to till 000999.', '000999'],
    ['See example.com/honey.', 'example.com/honey'],
    ['Ends 9 March.', '9 March'],
    ['Loved for twenty years.', 'twenty'],
    ['It is organic.', 'organic'],
    ['We will throw in a spoon.', 'throw in'],
    ['Find us in Westlands.', 'Westlands'],
  ])('is flagged if it keeps making something up: %s', async (sentence, flagged) => {
    const { posts } = await write({ model: scripted(`${GOOD} ${sentence}`) });
    expect(posts).toMatchObject([{ flags: [{ text: flagged }], tries: 3 }]);
  });

  it('gets back its time, its question and no made-up addressee', async () => {
    const model = scripted('@someone Honey tasting starts at 8:00 AM.', 'We love a honey tasting.');
    const { texts } = await write({ model, instruction: 'Honey tasting, 8am', count: 2 });
    expect(texts[0]).toMatch(/^Honey tasting starts at 8am\./);
    expect(texts[1]).toMatch(/^Honey in your tea.*\?\n\nWe love/);
  });

  it('gets a bare price back after using its number for something else', async () => {
    const { texts } = await write({
      model: scripted('We have 600 eggs for you.'),
      instruction: 'Eggs 600 per tray',
    });
    expect(texts[0]).toContain('600 per tray');
  });

  it('may give a bare price its currency, but not reuse the price of a sample post', async () => {
    const model = scripted('Fresh eggs at KES 600 per tray, down from KES 99.');
    const { posts } = await write({
      model,
      instruction: 'Eggs 600 per tray',
      brand: { samplePosts: ['Eggs at KES 99!'] },
    });
    expect(posts[0].flags).toMatchObject([{ text: 'KES 99' }]);
  });

  it('may give every price of a list its currency, but not take a size for one', async () => {
    const { posts } = await write({
      model: scripted('Gas refill: 6kg at KES 1,100, 13kg at KES 2,500, burners at KES 13.'),
      instruction: 'gas refill 6kg 1100 13kg 2500',
    });
    expect(posts[0].flags).toMatchObject([{ text: 'KES 13' }]);
  });

  it('is reported, not shown, if it repeats a recent post or is in the wrong language', async () => {
    const recent = (await write({ model: scripted(GOOD) })).texts;
    for (const [request, reason] of [
      [{ recent }, 'repeats an earlier post'],
      [{ language: 'sw' }, 'not in Kiswahili'],
    ]) {
      expect(await write({ model: scripted(GOOD), ...request })).toMatchObject({
        posts: [],
        failures: [{ reason: expect.stringContaining(reason) }],
      });
    }
  });
});

it('the model is told of the voice, the best posts and the latest openings', async () => {
  const model = scripted(GOOD);
  await write({
    model,
    brand: { voice: 'Unhurried' },
    best: ['Bees at dawn.'],
    recent: ['Jars are ready. Come by.'],
  });
  expect(model.prompts[0].system).toMatch(/Unhurried[^]*Bees at dawn\./);
  expect(model.prompts[0].user).toContain('Jars are ready.');
});

it('a rewording that loses a price is asked for again', async () => {
  const { series, posts } = await write();
  const model = scripted('Our honey is in.', 'Our honey: Ksh 850.');
  const revision = { ...series, ...posts[0], edited: false, others: [], change: { kind: 'shorten' } };
  expect(await revise(model, revision)).toMatchObject({ text: 'Our honey: KES 850.', tries: 2 });
});
