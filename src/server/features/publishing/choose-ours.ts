import { and, eq, inArray, isNotNull, ne, or } from 'drizzle-orm';
import type { Published } from '../../integrations/networks/client.ts';
import { channels } from '../channels/tables.ts';
import { deliveries, posts } from '../posts/tables.ts';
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
  const isKnown = inArray(
    deliveries.remoteId,
    candidates.flatMap(({ remoteId }) => remoteId ?? []),
  );
  const isOpen = and(isNotNull(deliveries.intentAt), isNotNull(deliveries.dueAt), eq(posts.text, text));
  const others = await services.db
    .select({ remoteId: deliveries.remoteId })
    .from(deliveries)
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(
      and(
        eq(channels.network, channel.network),
        eq(channels.remoteId, channel.remoteId),
        ne(deliveries.id, delivery.id),
        or(isKnown, isOpen),
      ),
    );

  const free = candidates.filter(
    (candidate) => !others.some(({ remoteId }) => remoteId === candidate.remoteId),
  );
  const rivals = others.filter(({ remoteId }) => remoteId === null);
  return free.length > rivals.length ? free[0] : undefined;
}
