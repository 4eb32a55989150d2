import { describe, expect, it } from 'vitest';
import { campaignOf, tagLinks, withoutTags } from '../../src/domain/posts/link-tags.ts';
import { withHashtags } from '../../src/domain/text/hashtag-sets.ts';
import { hashtagsOf, parseKeywords } from '../../src/domain/text/hashtags.ts';

const TAGS = 'utm_source=x&utm_medium=social&utm_campaign=mamas-cafe-2027';

describe('UTM tags', () => {
  it.each([
    ['See https://example.com/a.', `See https://example.com/a?${TAGS}.`],
    ['(https://example.com/a?b=1#c)', `(https://example.com/a?b=1&${TAGS}#c)`],
    ['duka.co.ke/asali or www.Duka.com', `duka.co.ke/asali?${TAGS} or www.Duka.com?${TAGS}`],
    [`${'word '.repeat(1000)}https://example.com`, `${'word '.repeat(1000)}https://example.com?${TAGS}`],
  ])('go on each link, and come off again (%#)', (text, tagged) => {
    expect(tagLinks(text, 'x', "Mama's Café 2027!")).toBe(tagged);
    expect(withoutTags(tagged)).toEqual(text);
    expect(campaignOf(tagged)).toBe('mamas-cafe-2027');
  });

  it.each([
    'https://example.com/?utm_source=newsletter',
    'https://wa.me/254700000000',
    'orders@example.com',
    'Fresh today.Shop now',
    'https://example.com/蜂蜜/jar',
  ])('leave %s alone', (text) => {
    expect(tagLinks(text, 'facebook', 'sale')).toBe(text);
  });

  it('are left off where a link cannot be tapped', () => {
    expect(tagLinks('https://example.com', 'instagram', '')).toBe('https://example.com');
  });
});

it.each([
  ['', '#Asali #Kenya'],
  ['Fresh honey ', 'Fresh honey\n\n#Asali #Kenya'],
  ['Fresh #asali today', 'Fresh #asali today\n\n#Kenya'],
  ['Honey\n#Nairobi', 'Honey\n#Nairobi #Asali #Kenya'],
  ['#kenya #ASALI ', '#kenya #ASALI '],
])('adds to %j only the hashtags that it lacks', (text, expected) => {
  expect(withHashtags(text, ['#Asali', '#Kenya'])).toBe(expected);
});

it.each([
  '#می\u200Cخواهم',
  '#ශ්\u200Dරී',
  '#col·lecció',
  '#צה״ל',
  '#ロック・フェス',
  '#नमस्ते',
  '#അവന്\u200D',
  '#סנדוויץ׳',
])('keeps the hashtag %s as it was typed', (tag) => {
  expect(parseKeywords(tag)).toEqual([tag]);
  expect(parseKeywords(tag.slice(1))).toEqual([tag]);
  expect(hashtagsOf(`Asali ${tag}· leo`)).toEqual([tag]);
  expect(withHashtags(`Asali ${tag}`, [tag])).toBe(`Asali ${tag}`);
});
