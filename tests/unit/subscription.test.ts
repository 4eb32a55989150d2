import { expect, it } from 'vitest';
import { vatWithin } from '../../src/domain/payment.ts';
import { readPhone } from '../../src/domain/phone.ts';
import { PLANS } from '../../src/domain/plans.ts';
import { spansOf } from '../../src/domain/subscription.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { sandboxPaymentsCount } from '../../src/server/integrations/payment-mode.ts';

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

it('reads a phone number in any usual spelling, and no other', () => {
  const usual = ['0712 345 678', '712345678', '+254712345678', '+254 (0) 712-345-678', '00254712345678'];
  expect(new Set(usual.map(readPhone))).toEqual(new Set(['254712345678']));
  expect(readPhone('0110 000 111')).toBe('254110000111');
  expect(['', '071234567', '07123456789', '+255712345678', '0201234567'].filter(readPhone)).toEqual([]);
});

it('finds the VAT inside a price', () => {
  expect([750, 2500, 25_000].map((price) => vatWithin(price, 16))).toEqual([103.45, 344.83, 3448.28]);
});

it('counts sandbox payments only where no real money is taken', () => {
  const daraja = {
    MPESA_CONSUMER_KEY: 'k',
    MPESA_CONSUMER_SECRET: 's',
    MPESA_PASSKEY: 'p',
    MPESA_SHORTCODE: '123456',
  };
  const count = (settings) => sandboxPaymentsCount(readConfig(settings));
  const trying = [{}, { ...daraja, MPESA_ENVIRONMENT: 'test' }, { PAYSTACK_SECRET_KEY: 'sk_test_a' }];
  const live = [
    { PUBLIC_URL: 'https://example.com' },
    { ...daraja, SANDBOX: 'on' },
    { PAYSTACK_SECRET_KEY: 'sk_live_a' },
  ];
  expect([...trying, ...live].filter(count)).toEqual(trying);
});
