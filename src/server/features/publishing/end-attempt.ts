import type { Hold } from '../../../domain/posts/delivery.ts';
import { decideHolds, lockHoldConditionsOf } from '../posts/decide-holds.ts';
import { transitions } from '../posts/deliveries/lease.ts';
import { inTransaction } from '../services.ts';
import { accountUrl, type Attempt } from './attempt.ts';
import { whyUntrue } from './last-check.ts';
import { countOutcome } from './metrics.ts';

/** Only `code` is logged, because `problem` may quote the post. */
export async function fail(attempt: Attempt, code: string, problem: string, { discardUploads = false } = {}) {
  const { services, delivery, move } = attempt;
  await move.fail(problem, discardUploads);
  countOutcome(attempt, 'failed');
  services.log.warn({ delivery: delivery.id, network: delivery.network, code }, 'A delivery failed');
}

export async function stopWaiting(attempt: Attempt, problem: string): Promise<void> {
  await attempt.move.stopWaiting(problem);
  countOutcome(attempt, 'failed');
}

export async function leaveUnconfirmed(attempt: Attempt, problem: string): Promise<void> {
  await attempt.move.leaveUnconfirmed(problem, accountUrl(attempt) ?? null);
  countOutcome(attempt, 'unconfirmed');
}

export async function remind(attempt: Attempt): Promise<void> {
  await attempt.move.remind();
  countOutcome(attempt, 'reminded');
}

/** Decides the holds again under lock. If their cause has just gone, the delivery is due at once, and not left with a hold that nothing would lift. */
export async function hold(attempt: Attempt, problem: string | null): Promise<void> {
  const { delivery } = attempt;
  await inTransaction(attempt.services, async (services) => {
    const move = transitions(services, delivery);
    const conditions = await lockHoldConditionsOf(services, delivery.workspaceId, delivery.id);
    const channel = conditions.all.find(({ id }) => id === delivery.channelId) ?? attempt.channel;
    const untrue = await whyUntrue({ ...attempt, services });
    const earlier: Hold[] = delivery.holds.filter((one) => one !== 'stale');
    if (untrue) earlier.push('stale');
    const holds = decideHolds(conditions, channel, delivery.scheduledAt, earlier);
    if (holds.length === 0) return move.retryLater(0, problem ?? 'It was held for a moment.');
    await move.hold(holds, untrue ?? problem);
    return countOutcome(attempt, 'held');
  });
}
