import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { decideHolds, lockSituationOf } from '../posts/decide-holds.ts';
import { transitions } from '../posts/deliveries/lease.ts';
import { namePost, tellOfLatePosts, tellOwner } from '../posts/tell-owner.ts';
import { inTransaction } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { accountUrl, type Attempt } from './attempt.ts';
import { whyUntrue } from './last-check.ts';
import { countOutcome } from './metrics.ts';

export function fail(attempt: Attempt, problem: string, { discardUploads = false } = {}): Promise<void> {
  return stopAndTell(
    attempt,
    'failed',
    `${problem} Mend it in the Scheduler if need be, then press Retry.`,
    async (move) => {
      if (discardUploads) await move.saveProgress({});
      await move.fail(problem);
    },
  );
}

export function stopWaiting(attempt: Attempt, problem: string): Promise<void> {
  return stopAndTell(attempt, 'failed', problem, (move) => move.stopWaiting(problem));
}

export function leaveUnconfirmed(attempt: Attempt, problem: string): Promise<void> {
  const advice = 'Look at the account, then choose "It is there" or "Send again" in the Scheduler.';
  return stopAndTell(attempt, 'unconfirmed', `${problem} ${advice}`, (move) =>
    move.leaveUnconfirmed(problem, accountUrl(attempt) ?? null),
  );
}

/** Decides the holds again under lock. If their cause has just gone, the delivery is due at once, and not left with a hold that nothing would lift. */
export async function hold(attempt: Attempt, problem: string | null): Promise<void> {
  const { delivery } = attempt;
  await inTransaction(attempt.services, async (services) => {
    const move = transitions(services, delivery);
    const situation = await lockSituationOf(services, delivery.workspaceId, delivery.id);
    const channel = situation.all.find(({ id }) => id === delivery.channelId) ?? attempt.channel;
    const untrue = await whyUntrue({ ...attempt, services });
    const earlier = delivery.holds.filter((one) => one !== 'stale');
    const holds = decideHolds(
      situation,
      channel,
      delivery.scheduledAt,
      untrue ? [...earlier, 'stale'] : earlier,
    );
    if (holds.length === 0) return move.retryLater(0, problem ?? 'It was held for a moment.');
    await move.hold(holds, untrue ?? problem);
    countOutcome(attempt, 'held');
    if (untrue)
      await tellOwner(services, delivery.workspaceId, {
        kind: `stale:${delivery.postId}`,
        title: 'A post is held as out of date',
        body: `${namePost(attempt.text)} was not sent. ${untrue} In the Scheduler, mend it or send it anyway.`,
      });
    return holds.includes('late') ? tellOfLatePosts(services, delivery.workspaceId) : undefined;
  });
}

// The state and its notification commit together, so a crash never leaves a failure untold.
async function stopAndTell(
  attempt: Attempt,
  outcome: 'failed' | 'unconfirmed',
  advice: string,
  stop: (move: Attempt['move']) => Promise<void>,
): Promise<void> {
  const { delivery, channel, text } = attempt;
  const name = NETWORK_NAMES[delivery.network].short;
  await inTransaction(attempt.services, async (services) => {
    await lockWorkspace(services.db, delivery.workspaceId);
    await stop(transitions(services, delivery));
    await tellOwner(services, delivery.workspaceId, {
      title: outcome === 'failed' ? `A post to ${name} failed` : `Did your post reach ${name}?`,
      body: `${namePost(text)} for ${channel.name}: ${advice}`,
    });
  });
  countOutcome(attempt, outcome);
}
