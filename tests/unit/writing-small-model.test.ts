import { describe, expect, it } from 'vitest';
import { scripted } from '../support/scripted-model.ts';

describe('a small model', () => {
  it('leads in to an offer, whose facts follow as typed, on X too', async () => {
    const instruction = 'red heels 2500 sz 37-41 call 0722415908';
    const model = scripted([{ text: 'Need heels for a night out? Ours are KES 2,500.' }], {
      instruction,
      isSmall: true,
    });
    const [topic] = await model.read();
    const { wordings, poster } = await model.write({ topic, networks: ['facebook', 'x'] });
    for (const { text } of wordings)
      expect(text).toMatch(
        /^Need heels for a night out\?\n\nRed heels: KES 2,500\nSizes 37-41\n\nCall 0722 415 908/,
      );
    expect(poster).toMatchObject({
      headline: 'Red heels',
      price: 'KES 2,500',
      detail: 'Sizes 37-41',
    });
    expect(model.prompts).toHaveLength(1);
  });

  it('never retells a notice, which readers must act on', async () => {
    const instruction = 'Our new till is 700456. Do not send money to any staff number.';
    const answer = { text: 'Please take note of this. Do not pay the staff number 700456.' };
    const model = scripted([{ kind: 'notice' }, answer], { instruction, isSmall: true });
    const [topic] = await model.read();
    const { text, poster } = await model.write({ topic, angle: 'news' });
    expect(text).toBe('Our new till is 700456.\nDo not send money to any staff number.');
    expect(poster.headline).toContain('700456');
  });

  it.each([
    'Want a free mattress?',
    'Looking for a used mattress?',
    'Need a mattress today?',
    'Do you have any mattresses in stock?',
  ])(
    'is asked again when its opening moves a claim to the product, or speaks as a customer: %s',
    async (opening) => {
      const instruction = 'mattress 8500 with 2 free pillows';
      const model = scripted([{ text: opening }, { text: 'Need a good mattress?' }], {
        instruction,
        isSmall: true,
      });
      const [topic] = await model.read();
      expect((await model.write({ topic })).text).toMatch(/^Need a good mattress\?/);
    },
  );

  it('never retells an apology', async () => {
    const instruction = 'We are sorry that your orders came late. Refunds go out by Monday.';
    const model = scripted([{ text: 'We are so sorry that your orders came late.' }], {
      instruction,
      isSmall: true,
    });
    const [topic] = await model.read();
    expect((await model.write({ topic, angle: 'news' })).text).toBe(instruction);
    expect(model.prompts).toEqual([]);
  });

  it.each([
    ['Water will be off in Block B. Please store enough.', 'news', 'Water is back on in Block B.'],
    [
      'Water will be off in Block B. Please store enough.',
      'news',
      'A reminder about the water, which is back.',
    ],
    ['red heels 2500', 'tip', 'Looking for red heels?'],
  ])('shows no lead-in to "%s" that is not the %s that was asked for', async (instruction, angle, text) => {
    const model = scripted([...(angle === 'news' ? [{ kind: 'notice' }] : []), { text }, { text: '' }], {
      instruction,
      isSmall: true,
    });
    const [topic] = await model.read();
    expect((await model.write({ topic, angle, turn: 1 })).text).toMatch(/^(?:Water will|Red heels)/);
  });

  it('leaves an offer with no lead-in rather than with one about something else', async () => {
    const model = scripted([{ text: 'Looking for a new car?' }], {
      instruction: 'engine wash 600',
      isSmall: true,
    });
    const [topic] = await model.read();
    expect((await model.write({ topic })).text).toMatch(/^Engine wash: KES 600/);
  });
});
