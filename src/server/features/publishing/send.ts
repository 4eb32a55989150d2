import type { Accepted, Published } from '../../integrations/networks/client.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import { LeaseLost } from '../posts/lease.ts';
import { asNetworkError, onNetwork, toSending, type Attempt } from './attempt.ts';
import { lookUp } from './look-up.ts';
import { countOutcome } from './metrics.ts';
import { recordLive } from './record-live.ts';
import { settleNotSent } from './settle-not-sent.ts';

/** Prepares, commits the intent, then makes the one irreversible call. Most posts have one part. */
export async function sendNextPart(attempt: Attempt): Promise<'more-parts' | undefined> {
  const { services, delivery, move } = attempt;
  // Set for as long as the part may be on the network.
  const call: { madeAt?: Date } = {};
  let answer: Published | Accepted;
  try {
    answer = await onNetwork(attempt, async (connection) => {
      const { client } = connection;
      const sending = toSending(attempt, connection);
      await client.prepare(sending);
      delivery.partCount = client.countParts?.(sending) ?? 1;
      const now = services.clock();
      await move.commitIntent(now, delivery.partCount);
      call.madeAt = now;
      return client.publish(sending).catch(async (error: unknown) => {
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
  if ('remoteId' in answer) return recordLive(attempt, answer, services.clock());
  await move.awaitProcessing(answer.waitMs);
  return undefined;
}
