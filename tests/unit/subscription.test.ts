import { expect, it } from 'vitest';
import { vatWithin } from '../../src/domain/payment.ts';
import { PLANS } from '../../src/domain/plans.ts';
import { spansOf } from '../../src/domain/subscription.ts';

const nairobi = (time: string) => new Date(`${time}+03:00`);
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
