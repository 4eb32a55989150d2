import { expect, it } from 'vitest';
import { readConfig } from '../../src/server/infra/config.ts';
import { mpesaAccount } from '../../src/server/integrations/mpesa/account.ts';
import { sandboxPaymentsCount } from '../../src/server/integrations/payment-mode.ts';
import { paystackAccount } from '../../src/server/integrations/paystack/account.ts';

const ORIGIN = 'http://127.0.0.1:1';
const site = { PUBLIC_URL: 'https://chapisha.example' };
const daraja = {
  MPESA_CONSUMER_KEY: 'key',
  MPESA_CONSUMER_SECRET: 'secret',
  MPESA_PASSKEY: 'passkey',
  MPESA_SHORTCODE: '123456',
};
const testKeys = { ...daraja, MPESA_ENVIRONMENT: 'test', PAYSTACK_SECRET_KEY: 'sk_test_key' };
const modeOf = (account?: { sandbox: boolean }) => account && (account.sandbox ? 'sandbox' : 'live');

it.each([
  ['a fresh install', {}, [true, 'sandbox', 'sandbox']],
  ['a private install with test keys', testKeys, [true, 'sandbox', 'sandbox']],
  ['a private install with live cards', { PAYSTACK_SECRET_KEY: 'sk_live_key' }, [false, undefined, 'live']],
  ['a private install with live M-Pesa', { ...daraja, SANDBOX: 'on' }, [false, 'live', undefined]],
  ['a public site', site, [false, undefined, undefined]],
  ['a public site with test keys', { ...site, ...testKeys }, [false, undefined, undefined]],
  ['a rehearsal', { ...site, ...testKeys, SANDBOX: 'on' }, [true, 'sandbox', 'sandbox']],
  ['live M-Pesa beside the sandbox', { ...site, ...daraja, SANDBOX: 'on' }, [false, 'live', undefined]],
  [
    "live cards beside Safaricom's test host",
    { ...site, ...testKeys, PAYSTACK_SECRET_KEY: 'sk_live_key', SANDBOX: 'on' },
    [false, undefined, 'live'],
  ],
])('decides whether sandbox payments count, and what can be paid with, on %s', (_name, settings, modes) => {
  const config = readConfig(settings);
  const [counts, mpesa, cards] = modes;
  expect(sandboxPaymentsCount(config)).toBe(counts);
  expect(modeOf(mpesaAccount(config, ORIGIN))).toBe(mpesa);
  expect(modeOf(paystackAccount(config, ORIGIN))).toBe(cards);
});
