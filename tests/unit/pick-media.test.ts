import { expect, it } from 'vitest';
import { pickMedia } from '../../src/domain/planning/pick-media.ts';

const file = (name: string, details = {}) => ({ name, altText: '', tags: [], lastUsedAt: null, ...details });
const pick = (files, text: string, random = 0) => pickMedia(files, text, () => random)?.file.name;

it('prefers the most words in common, in name, alt text or tags', () => {
  const files = [
    file('honey.jpg'),
    file('b.jpg', { altText: 'Two jars', tags: ['honey'], lastUsedAt: new Date() }),
  ];
  expect(pick(files, 'A jar of HONEY')).toBe('b.jpg');
});

it('gives no weight to common words or to those of a camera', () => {
  expect(pickMedia([file('the photo for you.jpg')], 'The photo for you', () => 0).matches).toEqual([]);
});

it('then prefers the least recently used, and draws among equals', () => {
  const used = [file('late', { lastUsedAt: new Date(2000) }), file('early', { lastUsedAt: new Date(1000) })];
  const all = [...used, file('one'), file('two')];
  expect(pick(used, '')).toBe('early');
  expect(pick(all, '', 0)).toBe('one');
  expect(pick(all, '', 0.99)).toBe('two');
  expect(pick([], '')).toBeUndefined();
});
