import { missingFrom } from '../../../domain/networks/check-post.ts';
import { LOST_MEDIA } from '../posts/attachments.ts';
import { problemsOf } from '../posts/content.ts';
import { decideHolds, lateBefore } from '../posts/decide-holds.ts';
import type { Attempt } from './attempt.ts';
import { chargeOrHold } from './cost-holds.ts';
import { fail, hold } from './end-attempt.ts';
import { hasFreshPosters, whyUntrue } from './last-check.ts';

/** Checks again, at the last moment, all that was checked on saving. A delivery that may not go is settled here. */
export async function maySend(attempt: Attempt): Promise<boolean> {
  const { services, delivery, channel, paused, unapproved, wait, move } = attempt;
  const { network, scheduledAt } = delivery;
  if (!(await hasFreshPosters(attempt))) return false;
  const conditions = { paused, unapproved, lateBefore: lateBefore(services) };
  const holds = decideHolds(conditions, channel, scheduledAt, delivery.holds);
  const problems = attempt.hasLostMedia
    ? [LOST_MEDIA]
    : [...problemsOf(services.config, network, attempt), ...missingFrom(network, attempt)];

  if (holds.length > 0 || (await whyUntrue(attempt, attempt.facts))) await hold(attempt, delivery.problem);
  else if (problems.length > 0) await fail(attempt, 'unsendable', problems.join(' '));
  else if (wait) await move.postpone(wait.until.getTime() - services.clock().getTime(), wait.reason);
  else return chargeOrHold(attempt);
  return false;
}
