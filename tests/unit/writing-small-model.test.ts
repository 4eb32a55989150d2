import { describe, expect, it } from 'vitest';
import { scripted } from '../support/scripted-model.ts';

describe('a small model', () => {
  it('leads in to an offer, whose facts follow as typed, on X too', async () => {
    const instruction = 'red heels 2500 sz 37-41 call 0722415908';
    const model = scripted([{ text: 'Ready for a night out? Ours are KES 2,500.' }], {
      instruction,
      isSmall: true,
    });
    const [topic] = await model.read();
    const { wordings, poster } = await model.write({ topic, networks: ['facebook', 'x'] });
    for (const { text } of wordings)
      expect(text).toMatch(
        /^Ready for a night out\?\n\nRed heels: KES 2,500\nSizes 37-41\nCall 0722 415 908/,
      );
    expect(poster).toMatchObject({
      headline: 'Ready for a night out?',
      price: 'KES 2,500',
      detail: 'Red heels',
    });
    expect(model.prompts).toHaveLength(1);
  });

  it('leads in to a notice, and never retells what readers must act on', async () => {
    const instruction = 'Our new till is 700456. Do not send money to any staff number.';
    const answer = { text: 'Please take note of this. Do not pay the staff number 700456.' };
    const model = scripted([{ kind: 'notice' }, answer], { instruction, isSmall: true });
    const [topic] = await model.read();
    const { text, poster } = await model.write({ topic, angle: 'news' });
    expect(text).toBe(
      'Please take note of this.\n\nOur new till is 700456.\nDo not send money to any staff number.',
    );
    expect(poster.detail).toContain('700456');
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

  it('has what it left out of an apology added', async () => {
    const instruction = 'We are sorry that your orders came late. Refunds go out by Monday.';
    const model = scripted([{ text: 'We are so sorry for the late orders.' }], {
      instruction,
      isSmall: true,
    });
    const [topic] = await model.read();
    expect((await model.write({ topic, angle: 'news' })).text).toBe(
      'We are so sorry for the late orders.\n\nRefunds go out by Monday.',
    );
  });
});
