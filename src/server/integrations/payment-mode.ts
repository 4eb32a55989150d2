import { sandboxIsOn, type Config } from '../infra/config.ts';

/** Never where real money is taken: a simulated card would give away the plan that M-Pesa sells. */
export function sandboxPaymentsCount(config: Config): boolean {
  const liveMpesa = config.MPESA_CONSUMER_KEY !== undefined && config.MPESA_ENVIRONMENT === 'live';
  const liveCards = config.PAYSTACK_SECRET_KEY?.startsWith('sk_live_') ?? false;
  return sandboxIsOn(config) && !liveMpesa && !liveCards;
}
