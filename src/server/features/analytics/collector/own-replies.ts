import type { NetworkClient } from '../../../integrations/networks/client.ts';
import type { PostFigures } from '../../../integrations/networks/metrics.ts';
import { warnsOfComment } from '../../posts/first-comment.ts';
import type { deliveries } from '../../posts/tables.ts';

type Sent = Pick<typeof deliveries.$inferSelect, 'options' | 'partCount' | 'warning'>;

/** A network counts our own first comment, and the second part of a thread, among a post's comments. */
export function withoutOwnReplies(
  client: NetworkClient,
  { options, partCount, warning }: Sent,
  figures: PostFigures | undefined,
): PostFigures | undefined {
  if (!figures?.comments || client.metrics.barsDerivedFigures) return figures;
  const commented = client.publisher.comment && options.firstComment?.trim() && !warnsOfComment(warning);
  const own = (commented ? 1 : 0) + (partCount > 1 ? 1 : 0);
  return { ...figures, comments: Math.max(0, figures.comments - own) };
}
