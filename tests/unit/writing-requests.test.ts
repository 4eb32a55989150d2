import { expect, it } from 'vitest';
import { hashtagsOf, parseKeywords } from '../../src/domain/hashtags.ts';
import { readFacts } from '../../src/domain/writing/facts.ts';
import { tradeOf } from '../../src/domain/writing/trades.ts';

it.each([
  [
    'Pure Baringo honey, KES 850 for 500g, free delivery',
    'Pure Baringo honey',
    'KES 850 for 500g',
    ['free delivery'],
  ],
  ['Write a funny post about my braids at Ksh. 1,500. Keep it short', 'our braids', 'Ksh. 1,500', []],
  [
    'Chapati 30 bob, order at https://example.co.ke/menu',
    'Chapati',
    '30 bob',
    ['order at https://example.co.ke/menu'],
  ],
  ['Andika tangazo kuhusu madera mapya, bei 800/=', 'madera mapya', '800/=', []],
  ['Seedlings @ 250 each. Minimum order 20', 'Seedlings', '250 each', ['Minimum order 20']],
  ['Dresses 1500', 'Dresses', '1500', []],
  ['Nike Air Max 270', 'Nike Air Max 270', undefined, []],
  ['Toyota Vitz 2015, 650k negotiable', 'Toyota Vitz 2015', '650k negotiable', []],
  ['Handbags, was 2000, now 1500', 'Handbags', '1500 (was 2000)', []],
  ['Shoes, KES 200 off, till 123400', 'Shoes', undefined, ['KES 200 off', 'till 123400']],
  ['car wash 300/- and interior cleaning 700/-', 'car wash', '300/-', ['interior cleaning 700/-']],
  ['Weekend offer: 2 burgers for KES 999', '2 burgers', 'KES 999', ['Weekend offer']],
  ['Buy 2 get 1 free on all pizzas', 'pizzas', undefined, ['Buy 2 get 1 free on all pizzas']],
  ['Hi, I run a bakery and I want posts about our cakes which start at 1800', 'our cakes', 'from 1800', []],
  ['I own a salon. Write posts about wigs', 'wigs', undefined, []],
  [
    'Our honey is raw. 500g costs KES 850.',
    'Our honey',
    undefined,
    ['Our honey is raw', '500g costs KES 850'],
  ],
  [
    'Cake class on Saturday, 13 March, 10am at Mfano Hall',
    'Cake class',
    undefined,
    ['on Saturday, 13 March, 10am at Mfano Hall'],
  ],
])('finds the product and the price in "%s"', (instruction, subject, price, details) => {
  expect(readFacts(instruction)).toEqual({ subject, subjectIsThing: true, price, details });
});

it.each([
  ['Tell customers that we are closed on Monday', 'we are closed on Monday'],
  ['We have moved to Mfano Plaza, 2nd floor, shop 14', 'We have moved to Mfano Plaza, 2nd floor, shop 14'],
  ['Our shop is closed today', 'Our shop is closed today'],
])('keeps the news in "%s" whole', (instruction, subject) => {
  expect(readFacts(instruction)).toMatchObject({ subject, subjectIsThing: false });
});

it.each(['', '...', 'Write a post about', 'promote my business', 'Write something nice. Use emojis'])(
  'finds no topic in "%s"',
  (instruction) => expect(readFacts(instruction)).toBeUndefined(),
);

it.each([
  ['coffee table', '🛋️'],
  ['dog food', '🐾'],
  ['teeth cleaning', '🦷'],
  ['samaki wabichi kutoka ziwani', '🍲'],
  ['tea tree oil', undefined],
])('knows the trade of %s', (product, emoji) => expect(tradeOf(product, '')?.emoji).toBe(emoji));

it('finds hashtags in the text, else the default ones that it mentions', () => {
  expect(hashtagsOf('Marketing for #Asali, #asali and #2027')).toEqual(['#Asali']);
  expect(hashtagsOf('Social media marketing, said plainly')).toEqual(['#socialmedia', '#marketing']);
  expect(parseKeywords('honey, raw honey #Nairobi')).toEqual(['#honey', '#RawHoney', '#Nairobi']);
});
