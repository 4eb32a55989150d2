import { and, count, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import type { NetworkClient } from '../../../integrations/networks/client.ts';
import type { PostFigures } from '../../../integrations/networks/metrics.ts';
import { inboxItems, inboxReplies } from '../../inbox/tables.ts';
import { warnsOfComment } from '../../posts/first-comment.ts';
import type { deliveries } from '../../posts/tables.ts';

type Sent = Pick<typeof deliveries.$inferSelect, 'options' | 'partCount' | 'warning'>;

/** How many of each delivery's comments are the account's own answers, sent from here or from the network's app. */
export async function countOwnAnswers(db: Db, { metrics }: NetworkClient, deliveryIds: string[]) {
  if (!metrics.countsReplies) return new Map<string | null, number>();
  const rows = await db
    .select({ deliveryId: inboxItems.deliveryId, answers: count() })
    .from(inboxReplies)
    .innerJoin(inboxItems, eq(inboxItems.id, inboxReplies.itemId))
    .where(
      and(
        inArray(inboxItems.deliveryId, deliveryIds),
        eq(inboxReplies.state, 'sent'),
        eq(inboxReplies.private, false),
        eq(inboxReplies.deleted, false),
      ),
    )
    .groupBy(inboxItems.deliveryId);
  return new Map(rows.map(({ deliveryId, answers }) => [deliveryId, answers]));
}

/** A network counts our own first comment, the second part of a thread and perhaps our answers among a post's comments. */
export function withoutOwnReplies(
  client: NetworkClient,
  { options, partCount, warning }: Sent,
  figures: PostFigures | undefined,
  answers = 0,
): PostFigures | undefined {
  if (!figures?.comments || client.metrics.barsDerivedFigures) return figures;
  const commented = client.publisher.comment && options.firstComment?.trim() && !warnsOfComment(warning);
  const own = (commented ? 1 : 0) + (partCount > 1 ? 1 : 0) + answers;
  return { ...figures, comments: Math.max(0, figures.comments - own) };
}
