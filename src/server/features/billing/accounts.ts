import { conflict } from '../../infra/errors.ts';
import { mpesaAccount } from '../../integrations/mpesa/account.ts';
import { paystackAccount } from '../../integrations/paystack/account.ts';
import type { Services } from '../services.ts';

/** Our account for each way to pay; undefined where it is not set up. */
export function paymentAccounts({ config, ownOrigin }: Services) {
  return { mpesa: mpesaAccount(config, ownOrigin()), card: paystackAccount(config, ownOrigin()) };
}

export function refuseWhenOff({ config }: Services): void {
  if (config.BILLING === 'off')
    throw conflict('billing_off', 'This site has no plans: everything is included.');
}
