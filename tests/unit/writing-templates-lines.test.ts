import { expect, it } from 'vitest';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { write } from '../support/templates.ts';

it('cuts a statement that is too long for X between words, and gives Facebook all of it', async () => {
  const brief = `We have changed how we take orders ${'so that every single customer near and far is served in good time, '.repeat(5)}at KES 1,500 a visit.`;
  const [full, short = ''] = (await write(brief, { networks: ['facebook', 'x'] })).texts;
  expect(full).toContain(brief);
  expect(checkText('x', short)).toEqual([]);
  const [kept = '', after] = short.split('…');
  expect(brief).toMatch(new RegExp(`^${kept}[ ,]`));
  expect(after).toContain('Ask us for the rest.');
});

it('keeps whose it is and where on every later post, with one call to action', async () => {
  const { texts } = await write('Mfano Braids January prices\nknotless 1500\nopp ngara market', { count: 8 });
  expect(texts).toHaveLength(8);
  for (const text of texts) {
    expect(text).toMatch(/Mfano Braids[^]*Knotless[^]*Ngara Market/);
    expect(
      text.match(/\b(?:tag|message us|send us|tell us in|let us know|share this)\b/gi)?.length ?? 0,
    ).toBeLessThan(2);
  }
});

it('states a price that a detail happens to share', async () => {
  expect((await write('shave 100 kids 100')).texts[0]).toContain('Shave: KES 100\nKids: KES 100');
});
