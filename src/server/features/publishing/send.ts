import { after, SECOND } from '../../../domain/time/durations.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Accepted, Published } from '../../integrations/networks/publisher.ts';
import { LeaseLost } from '../posts/deliveries/lease.ts';
import { asNetworkError, onNetwork, toSending, type Attempt } from './attempt.ts';
import { hold } from './end-attempt.ts';
import { whyUntrue } from './last-check.ts';
import { lookUp } from './look-up.ts';
import { countOutcome } from './metrics.ts';
import { recordLive } from './record-live.ts';
import { settleNotSent } from './settle-not-sent.ts';

/** After an upload that took longer than this, the facts are read again. */
const FACTS_LAST = 2 * SECOND;

/** Prepares, commits the intent, then makes the one irreversible call. Most posts have one part. */
export async function sendNextPart(attempt: Attempt): Promise<'more-parts' | undefined> {
  const { services, delivery, move } = attempt;
  // Set for as long as the part may be on the network.
  const call: { madeAt?: Date } = {};
  let answer: Published | Accepted | 'untrue';
  try {
    answer = await onNetwork(attempt, async (connection) => {
      const { client } = connection;
      const sending = toSending(attempt, connection);
      const prepared = await client.publisher.prepare(sending);
      const isSlow = services.clock() > after(attempt.claimedAt, FACTS_LAST);
      if (isSlow && (await whyUntrue(attempt))) return 'untrue' as const;
      delivery.partCount = client.publisher.countParts?.(sending) ?? 1;
      const now = services.clock();
      await move.commitIntent(now, delivery.partCount);
      call.madeAt = now;
      return client.publisher.publish(sending, prepared).catch(async (error: unknown) => {
        if (error instanceof NetworkError && error.remedy !== 'unknown') {
          await move.withdrawIntent();
          delete call.madeAt;
        }
        throw error;
      });
    });
  } catch (error) {
    if (error instanceof LeaseLost) throw error;
    if (!(error instanceof NetworkError))
      services.log.error({ err: error, delivery: delivery.id }, 'Sending failed');
    const failure = asNetworkError(error);
    if (call.madeAt) {
      countOutcome(attempt, 'unknown');
      return lookUp(attempt, call.madeAt, failure.message);
    }
    await settleNotSent(attempt, failure);
    return undefined;
  }
  if (answer === 'untrue') return hold(attempt, null).then(() => undefined);
  if ('remoteId' in answer) return recordLive(attempt, answer, services.clock());
  await move.awaitProcessing(answer.waitMs);
  return undefined;
}
