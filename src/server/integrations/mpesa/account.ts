import { SECOND } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import { sandboxPaymentsCount } from '../payment-mode.ts';

const HOSTS = { live: 'https://api.safaricom.co.ke', test: 'https://sandbox.safaricom.co.ke' };
const QUERY_GAP_SECONDS = 12;

/** Our account at Daraja, and where Daraja is. */
export interface MpesaAccount {
  api: string;
  consumerKey: string;
  consumerSecret: string;
  passkey: string;
  shortCode: string;
  till: string | undefined;
  /** No money moves. */
  sandbox: boolean;
  queryGapMs: number;
  /** Where Daraja reaches this server. */
  callbackOrigin: string;
  /** The sandbox page that simulates the payer's phone. */
  phonePage: string | undefined;
}

/** Undefined on a live install that has no live credentials. */
export function mpesaAccount(config: Config, ownOrigin: string): MpesaAccount | undefined {
  const { MPESA_CONSUMER_KEY, MPESA_CONSUMER_SECRET, MPESA_PASSKEY, MPESA_SHORTCODE, SANDBOX_URL } = config;
  const publicOrigin = config.PUBLIC_URL ?? ownOrigin;
  if (MPESA_CONSUMER_KEY && MPESA_CONSUMER_SECRET && MPESA_PASSKEY && MPESA_SHORTCODE) {
    const sandbox = config.MPESA_ENVIRONMENT === 'test';
    if (sandbox && !sandboxPaymentsCount(config)) return undefined;
    return {
      api: HOSTS[config.MPESA_ENVIRONMENT],
      consumerKey: MPESA_CONSUMER_KEY,
      consumerSecret: MPESA_CONSUMER_SECRET,
      passkey: MPESA_PASSKEY,
      shortCode: MPESA_SHORTCODE,
      till: config.MPESA_TILL,
      sandbox,
      queryGapMs: (config.MPESA_QUERY_GAP_SECONDS ?? QUERY_GAP_SECONDS) * SECOND,
      callbackOrigin: publicOrigin,
      phonePage: undefined,
    };
  }
  if (!sandboxPaymentsCount(config)) return undefined;
  return {
    api: `${SANDBOX_URL ?? ownOrigin}/sandbox/mpesa/api`,
    consumerKey: 'sandbox-mpesa',
    consumerSecret: 'sandbox-mpesa-secret',
    passkey: 'sandbox-passkey',
    shortCode: '174379',
    till: config.MPESA_TILL,
    sandbox: true,
    queryGapMs: (config.MPESA_QUERY_GAP_SECONDS ?? 0) * SECOND,
    callbackOrigin: SANDBOX_URL ? publicOrigin : ownOrigin,
    phonePage: `${SANDBOX_URL ?? ''}/sandbox/mpesa/phone`,
  };
}
