import { and, eq, inArray, isNotNull, ne, sql, type SQL } from 'drizzle-orm';
import type { Published } from '../../integrations/networks/publisher.ts';
import { channels } from '../channels/tables.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Attempt } from './attempt.ts';

/**
 * Picks our post among lookalikes on the account, which other workspaces may post to as well.
 * None is taken while another call with the same text is open and could account for it.
 */
export async function chooseOurs(
  { services, delivery, channel, text }: Attempt,
  candidates: Published[],
): Promise<Published | undefined> {
  if (candidates.length === 0) return undefined;
  const othersThat = (condition: SQL | undefined) =>
    services.db
      .select({ remoteId: deliveries.remoteId, parts: deliveries.parts })
      .from(deliveries)
      .innerJoin(channels, eq(channels.id, deliveries.channelId))
      .innerJoin(posts, eq(posts.id, deliveries.postId))
      .where(
        and(
          eq(channels.network, channel.network),
          eq(channels.remoteId, channel.remoteId),
          ne(deliveries.id, delivery.id),
          condition,
        ),
      );
  const isOpen = and(
    inArray(deliveries.state, ['sending', 'processing']),
    isNotNull(deliveries.intentAt),
    eq(sql`concat_ws(E'\\n\\n', nullif(${deliveryText}, ''), ${deliveries.orderLine})`, text),
  );
  const isKnown = inArray(
    deliveries.remoteId,
    candidates.flatMap(({ remoteId }) => remoteId ?? []),
  );
  // One statement, so that a rival which finishes meanwhile is seen as the one or the other.
  const others = await othersThat(isOpen).unionAll(othersThat(isKnown));

  const taken = new Set(
    [...delivery.parts, ...others, ...others.flatMap(({ parts }) => parts)].map(({ remoteId }) => remoteId),
  );
  const free = candidates.filter(({ remoteId }) => remoteId === null || !taken.has(remoteId));
  const rivals = others.filter(({ remoteId }) => remoteId === null);
  return free.length > rivals.length ? free[0] : undefined;
}
