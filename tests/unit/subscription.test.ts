import { expect, it } from 'vitest';
import { vatWithin } from '../../src/domain/billing/payment.ts';
import { PLANS } from '../../src/domain/billing/plans.ts';
import { replay } from '../../src/domain/billing/subscription.ts';

const nairobi = (time: string) => new Date(`${time}+03:00`);
const spansOf = (entries) => replay(entries).spans;
const purchase = (time: string, tier, billing = 'monthly') =>
  ({ at: nairobi(time), tier, billing, amount: PLANS[tier].price[billing] }) as any;

it.each([
  ['2027-01-31T01:00', 'monthly', '2027-02-28T01:00'],
  ['2028-01-31T12:00', 'monthly', '2028-02-29T12:00'],
  ['2027-03-01T00:30', 'monthly', '2027-04-01T00:30'],
  ['2028-02-29T12:00', 'yearly', '2029-02-28T12:00'],
])('a period from %s, %s, ends on %s', (from, billing, until) => {
  expect(spansOf([purchase(from, 'solo', billing)])).toMatchObject([{ until: nairobi(until) }]);
});

it.each([
  ['early', ['01-31', '02-01', '02-02', '02-03'], ['02-28', '03-31', '04-30', '05-31']],
  ['on the last day', ['01-30', '02-28', '03-30'], ['02-28', '03-30', '04-30']],
  ['after a lapse', ['01-31', '03-02'], ['02-28', '04-02']],
])('keeps its day of the month only while it is renewed: %s', (_when, paid, ends) => {
  const entries = paid.map((day) => purchase(`2027-${day}T10:00`, 'solo'));
  const reached = entries.map((_, index) => spansOf(entries.slice(0, index + 1)).at(-1).until);
  expect(reached).toEqual(ends.map((day) => nairobi(`2027-${day}T10:00`)));
});

it('lets the unused time of a lower plan follow a grant, if asked', () => {
  const grant = {
    at: nairobi('2027-04-21T00:00'),
    tier: 'business',
    until: nairobi('2027-04-28T00:00'),
    keepsLower: true,
  };
  expect(spansOf([purchase('2027-04-01T00:00', 'solo'), grant])).toMatchObject([
    { tier: 'business', until: grant.until },
    { tier: 'solo', from: grant.until, until: nairobi('2027-05-08T00:00'), worth: 250 },
  ]);
});

it('turns half a month of Solo into a quarter of a month of Creator', () => {
  const spans = spansOf([purchase('2027-04-01T00:00', 'solo'), purchase('2027-04-16T00:00', 'creator')]);
  expect(spans).toMatchObject([{ tier: 'creator', until: nairobi('2027-05-23T12:00') }]);
});

it('starts anew after a lapse, and lets a grant replace what was left', () => {
  const lapsed = [purchase('2027-01-01T00:00', 'business'), purchase('2027-06-01T00:00', 'solo')];
  expect(spansOf(lapsed)).toMatchObject([{ tier: 'solo', until: nairobi('2027-07-01T00:00') }]);
  const grant = {
    at: nairobi('2027-06-02T00:00'),
    tier: 'creator' as const,
    until: nairobi('2027-06-09T00:00'),
  };
  expect(spansOf([...lapsed, grant])).toMatchObject([{ tier: 'creator', until: grant.until }]);
});

it('finds the VAT inside a price', () => {
  expect([750, 2500, 25_000].map((price) => vatWithin(price, 16))).toEqual([103.45, 344.83, 3448.28]);
});
