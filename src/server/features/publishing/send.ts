import { checkPost } from '../../../domain/networks/check-post.ts';
import type { Accepted, Published } from '../../integrations/networks/client.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import { withChannel } from '../channels/with-channel.ts';
import { staleBefore } from '../posts/holds.ts';
import { LeaseLost } from '../posts/lease.ts';
import { finishPublished, toSending, type Attempt } from './attempt.ts';
import { lookUp } from './look-up.ts';
import { settleNotSent } from './settle-not-sent.ts';

/** Prepares, commits the intent, then makes the one irreversible call. */
export async function send(attempt: Attempt): Promise<void> {
  const { services, delivery, channel, move } = attempt;
  if (delivery.scheduledAt < staleBefore(services)) return move.hold('late', delivery.problem);
  const problems = checkPost(delivery.network, attempt);
  if (problems.length > 0) return move.fail(problems.join(' '));

  // Set for as long as the post may be on the network.
  const call: { madeAt?: Date } = {};
  let published: Published | Accepted;
  try {
    published = await withChannel(services, channel, async (connection) => {
      const sending = toSending(attempt, connection);
      await connection.client.prepare(sending);
      const now = services.clock();
      await move.commitIntent(now);
      call.madeAt = now;
      return connection.client.publish(sending).catch(async (error: unknown) => {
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
    const failure =
      error instanceof NetworkError ? error : new NetworkError('retry', 'Something went wrong on our side.');
    return call.madeAt ? lookUp(attempt, call.madeAt, failure.message) : settleNotSent(attempt, failure);
  }
  if ('waitMs' in published) return lookUp(attempt, call.madeAt ?? services.clock(), null);
  return finishPublished(attempt, published, services.clock());
}
