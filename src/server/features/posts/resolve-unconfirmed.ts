import { and, eq } from 'drizzle-orm';
import { conflict, notFound } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockHoldConditionsOf } from './decide-holds.ts';
import { confirmDelivery } from './deliveries/confirm.ts';
import { deliveries } from './tables.ts';

/** Records what a person saw on the network, and gives the post's id. Nothing else can resend a post whose outcome is unknown. */
export function resolveUnconfirmed(
  outer: Services,
  actor: Actor,
  id: string,
  isThere: boolean,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    requireScope(actor, 'publish', 'Settling an unconfirmed post');
    const workspaceId = actor.workspace.id;
    const { db } = services;
    const conditions = await lockHoldConditionsOf(services, workspaceId, id);
    const [delivery] = await db
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.workspaceId, workspaceId), eq(deliveries.id, id)))
      .for('update');
    const channel = conditions.all.find((one) => one.id === delivery?.channelId);
    if (!delivery || !channel) throw notFound('That delivery');
    if (delivery.state !== 'unconfirmed')
      throw conflict(
        'already_settled',
        `This delivery is ${delivery.state}, so there is nothing to confirm.`,
      );

    await confirmDelivery(services, conditions, delivery, { channel, isThere });
    return delivery.postId;
  });
}
