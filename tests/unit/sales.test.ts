import { describe, expect, it } from 'vitest';
import { readStatedDays } from '../../src/domain/facts/stated-days.ts';
import { checkPost } from '../../src/domain/networks/check-post.ts';
import { unitAmount } from '../../src/domain/sales/amounts.ts';
import { orderLineKind } from '../../src/domain/sales/order-line.ts';
import { referencesIn } from '../../src/domain/sales/references.ts';
import { suggestAddress } from '../../src/domain/sales/shop-address.ts';
import { typedOffers } from '../../src/domain/sales/typed-offers.ts';

describe('references', () => {
  it.each([
    ['KM482', ['KM482']],
    [' km 482 ', ['KM482']],
    ['km-482', ['KM482']],
    ['refKM482', ['KM482']],
    ['[14:05, 04/01/2027] Njeri: Hello, I would like to order Honey 500g. Ref KM482\nAsante', ['KM482']],
    ['I would like to order HP 840 G5. Ref: *bt901*', ['BT901', 'HP840']],
    ['https://wa.me/254712345678?text=Order%20ref%20KM482', ['KM482']],
    ['Bei ni 850, sh500 au KES 900? 0712 345 678', []],
    ['KM4821 and XKM482', []],
  ])('finds those in %j', (text, found) => expect(referencesIn(text)).toEqual(found));
});

describe('the amount of one item', () => {
  it.each([
    ['2500', 2500],
    ['KES 2,500', 2500],
    ['2.5k', 2500],
    ['850/=', 850],
    ['99.50', 99.5],
    ['KES 850 for 500g', 850],
    ['KES 1,200 per 1000 ml', 1200],
    ['KES 700 (was KES 850)', 700],
    ['KES 450 for 500 grams', 450],
    ['2500 sizes 36-45', 2500],
    ['KES 1,000 for 3', 1000],
    ['KES 2 million', null],
    ['1.2 mil', null],
    ['5 k', null],
    ['KES 3 soo', null],
    ['KES 20 usd', null],
    ['KES 200 off', null],
    ['500 kuendelea', null],
    ['KES 50/80', null],
    ['KES 50 small, 80 large', null],
    ['500 kids 800 men', null],
    ['KES 500 for 1, 900 for 2', null],
    ['from KES 500', null],
    ['500-800', null],
    ['500 to 800', null],
    ['KES 500 small, 800 large', null],
    ['KES 450,000 negotiable', null],
    ['$20', null],
    ['Free', null],
    ['', null],
  ])('of %j is %j', (price, amount) => expect(unitAmount(price)).toBe(amount));
});

describe('an offer in a typed post', () => {
  const MONDAY = '2027-01-04';
  const products = [
    { id: 'heels', name: 'Red heels', price: '2500' },
    { id: 'honey', name: 'Honey', price: 'KES 850 for 500g' },
    { id: 'bags', name: 'Bags', price: 'from KES 500' },
  ];
  const offersIn = (text: string) =>
    typedOffers(text, { days: readStatedDays(text, MONDAY, MONDAY), products: [] }, products).map(
      ({ price, from, until }) => [price, from, until],
    );

  it.each([
    ['Red heels now KES 1,999 until Friday', 'KES 1,999', null, '2027-01-08'],
    ['Red heels 1999/=, was 2,500.\nOffer ends 10 January!', 'KES 1,999', null, '2027-01-10'],
    ['Ofa! Red heels 2k hadi kesho', 'KES 2,000', null, '2027-01-05'],
    ['Honey KES 700 leo tu', 'KES 700 for 500g', MONDAY, MONDAY],
    ['Honey 500g KES 700 till Friday', 'KES 700 for 500g', null, '2027-01-08'],
    ['Red heels KES 2,000 on Friday only', 'KES 2,000', '2027-01-08', '2027-01-08'],
    ['Sale: Red heels KES 2,000 from 8 to 10 January', 'KES 2,000', '2027-01-08', '2027-01-10'],
    ['Offer this weekend: Red heels KES 2,000', 'KES 2,000', '2027-01-09', '2027-01-10'],
  ])('is found in %j', (text, ...offer) => expect(offersIn(text)).toEqual([offer]));

  it.each([
    'Red heels now KES 1,999',
    'Red heels KES 2,500 until Friday',
    'Red heels KES 2,000. We are closed until Friday.',
    'Red heels KES 2,000. Free delivery until Friday.',
    'Red heels KES 2,000, new stock on Friday',
    'Red heels KES 500 off until Friday',
    'Red heels, deposit KES 500 until Friday',
    'Red heels from KES 1,500 until Friday',
    'Buy 3 Red heels at KES 2,000 each until Friday',
    'Red heels KES 2,000 for students until Friday',
    'Red heels KES 2,000 when you bring a friend, until Friday',
    'Red heels laces KES 100 until Friday',
    'Red heels KES 2,000 or KES 1,800 until Friday',
    'Honey 250g KES 450 until Friday',
    'Honey KES 450 for 250g until Friday',
    'Bags KES 400 until Friday',
    'Sandals KES 900 until Friday',
  ])('is not found in %j', (text) => expect(offersIn(text)).toEqual([]));
});

describe('the order line', () => {
  const options = { orderLink: true };
  const video = { kind: 'video', width: 1080, height: 1920, durationMs: 20_000 } as any;

  it('counts towards the length', () => {
    const [fits, tooLong] = ['a'.repeat(243), 'a'.repeat(244)];
    expect(checkPost('x', { text: fits, media: [], options })).toEqual([]);
    expect(checkPost('x', { text: tooLong, media: [], options })).toEqual([expect.stringContaining('281')]);
  });

  it.each([
    ['facebook', [], {}, 'link'],
    ['facebook', [video], { format: 'story' }, undefined],
    ['instagram', [video], {}, 'bio'],
    ['tiktok', [video], {}, 'bio'],
    ['youtube', [video], {}, 'bio'],
    ['youtube', [{ ...video, width: 3840 }], {}, 'link'],
  ] as const)('on %s, case %#', (network, media, more, kind) => {
    expect(orderLineKind(network, { media, options: { ...options, ...more } })).toBe(kind);
  });
});

it("suggests a shop's address from its name", () => {
  expect(suggestAddress("Mama Njeri's Café & Honey 🍯")).toBe('mama-njeris-cafe-honey');
});
