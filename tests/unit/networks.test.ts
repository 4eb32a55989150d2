import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPost } from '../../src/domain/networks/check-post.ts';
import { fitImage } from '../../src/domain/networks/fit-image.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { shorten } from '../../src/domain/networks/shorten.ts';

const image = { kind: 'image' };

describe("X's counting", () => {
  it.each([
    ['a long link', `${'a'.repeat(256)} https://example.com/${'p'.repeat(100)}`],
    ['a flag and a skin tone', `${'a'.repeat(276)}🇰🇪👍🏾`],
    ['an emoji newer than twitter-text', `${'a'.repeat(278)}🙂‍↔️`],
    ['a link without a scheme', `${'a'.repeat(256)} shop.co.ke`],
    ['a letter typed as two code points', `${'a'.repeat(279)}i\u0303`],
  ])('takes 280 with %s, and refuses 281', (_, text) => {
    expect(checkPost('x', { text, media: [] })).toEqual([]);
    expect(checkPost('x', { text: `a${text}`, media: [] })).toEqual([
      'Too long for X: it counts 281 characters and allows 280.',
    ]);
  });

  it('shortens to fit without splitting an emoji', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('🇰🇪', '👍🏾', '👨‍👩‍👧', 'a', 'ĩ'), { minLength: 281, maxLength: 400 }),
        (pieces) => {
          const kept = shorten('x', pieces.join(''));
          expect(RULES.x.measure(kept)).toBeLessThanOrEqual(280);
          expect(kept).toMatch(/^(?:🇰🇪|👍🏾|👨‍👩‍👧|a|ĩ)+…$/u);
        },
      ),
      { seed: 1 },
    );
  });
});

it.each([
  ['x', { text: '$AAA and $BBB', media: [] }, 'one $cashtag'],
  ['x', { text: 'a', media: Array(5).fill(image) }, 'takes 4 images'],
  ['instagram', { text: '#a '.repeat(31), media: [image] }, '30 hashtags'],
  ['instagram', { text: '@a '.repeat(21), media: [image] }, '20 mentions'],
])('names what %s would refuse', (network, post, reason) => {
  expect(checkPost(network, post)).toEqual([expect.stringContaining(reason)]);
});

it("fits every image inside Instagram's shapes", () => {
  const side = fc.integer({ min: 1, max: 12_000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const frame = fitImage({ width, height }, RULES.instagram.image);
      expect(frame.width / frame.height).toBeGreaterThanOrEqual(0.8);
      expect(frame.width / frame.height).toBeLessThanOrEqual(1.91);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
