import { MINUTE, SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { repeat } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { checkDuePayments } from './check-payments.ts';
import { reviewDuePlans } from './review-plans.ts';

export async function startBilling(services: Services, onStop: OnStop): Promise<void> {
  const { log } = services;
  onStop(
    repeat({ name: 'The check of open payments', everyMs: 2 * SECOND, log }, () =>
      checkDuePayments(services),
    ),
  );
  onStop(
    repeat({ name: 'The review of plans', everyMs: MINUTE, log, startNow: true }, () =>
      reviewDuePlans(services),
    ),
  );
}
