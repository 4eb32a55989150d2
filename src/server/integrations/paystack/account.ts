import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Config } from '../../infra/config.ts';
import { sameToken } from '../../infra/tokens.ts';
import { sandboxPaymentsCount } from '../payment-mode.ts';

export interface PaystackAccount {
  api: string;
  secretKey: string;
  /** No money moves. */
  sandbox: boolean;
  /** The simulator's origin as this server knows it, which a browser elsewhere may not reach. */
  localOrigin?: string | undefined;
}

/** Undefined on a live install that has no live key. */
export function paystackAccount(config: Config, ownOrigin: string): PaystackAccount | undefined {
  const { PAYSTACK_SECRET_KEY: secretKey, SANDBOX_URL } = config;
  const sandbox = !secretKey?.startsWith('sk_live_');
  if (sandbox && !sandboxPaymentsCount(config)) return undefined;
  if (secretKey) return { api: 'https://api.paystack.co', secretKey, sandbox };
  return {
    api: `${SANDBOX_URL ?? ownOrigin}/sandbox/paystack/api`,
    secretKey: 'sk_test_sandbox',
    sandbox,
    localOrigin: SANDBOX_URL ? undefined : ownOrigin,
  };
}

export function isSignedBy({ secretKey }: PaystackAccount, body: string, signature: string): boolean {
  return sameToken(createHmac('sha512', secretKey).update(body).digest('hex'), signature);
}

const reference = z.string().optional().catch(undefined);
const event = z.object({
  data: z.object({
    reference,
    transaction_reference: reference,
    transaction: z.object({ reference }).optional().catch(undefined),
  }),
});

/** The payment that a charge, a refund or a dispute is about. */
export function referenceInEvent(body: unknown): string | undefined {
  const data = event.safeParse(body).data?.data;
  return data?.transaction_reference ?? data?.transaction?.reference ?? data?.reference;
}
