import { getPayment } from '../../../server/features/billing/views.ts';
import { DAYS_OF_HISTORY } from '../business.ts';
import type { Step } from '../step.ts';

const SAMPLE_PHONE = '254700000000';
const WRONG_PIN = 2001;

/** A month of Creator by card, then a year of Business by M-Pesa at the second try. */
export const buyPlan: Step = async ({ services, call, control, timeOn, runUntil }) => {
  const { id: userId } = await call('GET /api/auth/profile');
  const { payment } = await call('POST /api/billing/checkout', {
    body: { plan: 'creator', billing: 'monthly', method: 'card' },
  });
  const { reference } = await getPayment(services, userId, payment.id);
  await control('paystack', { reference, outcome: 'success' });

  await runUntil(timeOn(-DAYS_OF_HISTORY, '06:20'));
  for (const resultCode of [WRONG_PIN, 0]) {
    await call('POST /api/billing/checkout', {
      body: { plan: 'business', billing: 'yearly', method: 'mpesa', phone: SAMPLE_PHONE },
    });
    await control('mpesa', { phone: SAMPLE_PHONE, resultCode });
  }
};
