import { and, eq } from 'drizzle-orm';
import { conflict, notFound } from '../../infra/errors.ts';
import { inTransaction, type Services } from '../services.ts';
import { completed, lockSituationOf, scheduled } from './decide-holds.ts';
import { logged } from './deliveries/attempts-log.ts';
import { deliveries } from './tables.ts';

/** Records what a person saw on the network, and gives the post's id. Only this sends an unknown outcome again. */
export function resolveUnconfirmed(
  outer: Services,
  workspaceId: string,
  id: string,
  isThere: boolean,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const situation = await lockSituationOf(services, workspaceId, id);
    const [delivery] = await db
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.workspaceId, workspaceId), eq(deliveries.id, id)))
      .for('update');
    const channel = situation.all.find((one) => one.id === delivery?.channelId);
    if (!delivery || !channel) throw notFound('That delivery');
    if (delivery.state !== 'unconfirmed')
      throw conflict(
        'already_settled',
        `This delivery is ${delivery.state}, so there is nothing to confirm.`,
      );

    // The verdict is about one part: a thread goes on from there.
    const parts = isThere ? [...delivery.parts, { remoteId: null }] : delivery.parts;
    const change =
      parts.length >= delivery.partCount
        ? completed({ ...delivery, parts }, delivery.intentAt)
        : {
            attempts: 0,
            lookups: 0,
            intentAt: null,
            url: parts[0]?.url ?? null,
            ...scheduled(situation, channel, clock(), delivery.holds),
          };
    const log = logged(clock(), 'decided', isThere ? 'It is there.' : 'Send again.');
    await db
      .update(deliveries)
      .set({ ...change, parts, log })
      .where(eq(deliveries.id, id));
    return delivery.postId;
  });
}
