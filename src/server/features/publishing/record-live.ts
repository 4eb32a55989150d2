import { SECOND } from '../../../domain/time/durations.ts';
import { clientFor } from '../../integrations/networks/client.ts';
import type { Published } from '../../integrations/networks/publisher.ts';
import { annotatePublished, markPublished } from '../posts/deliveries/published.ts';
import { COMMENT_NOT_ADDED, describeCommentFailure } from '../posts/first-comment.ts';
import { lostLinkWarning } from './add-order-line.ts';
import { accountUrl, onNetwork, type Attempt } from './attempt.ts';
import { countOutcome, observeLateness } from './metrics.ts';

/** Records a part as live. After the last one nothing can fail the post, or send it again. */
export async function recordLive(
  attempt: Attempt,
  part: Published,
  at: Date,
): Promise<'more-parts' | undefined> {
  const { services, delivery, channel, options, move } = attempt;
  const parts = [...delivery.parts, part];
  if (parts.length < delivery.partCount) {
    await move.recordParts(parts);
    Object.assign(delivery, { parts, intentAt: null, lookups: 0, problem: null });
    return 'more-parts';
  }

  const { remoteId, url } = parts[0] ?? part;
  const warnings = [...parts.map(({ warning }) => warning), lostLinkWarning(attempt)];
  const comment = clientFor(services.networks, channel)?.publisher.comment && options.firstComment?.trim();
  // Stored as unconfirmed until it is known to be there, since a crash from here on leaves it undone.
  const warning = sentences([...warnings, comment && COMMENT_NOT_ADDED]) ?? undefined;
  const live = { remoteId, url: url ?? accountUrl(attempt), warning };
  if (!(await markPublished(services, delivery.id, live, at))) return undefined;
  // Deleting a thread or an album needs all its ids.
  if (parts.length > 1 || part.otherIds) await annotatePublished(services, delivery.id, { parts });
  countOutcome(attempt, 'published');
  observeLateness(attempt, (at.getTime() - delivery.scheduledAt.getTime()) / SECOND);
  services.log.info({ delivery: delivery.id, network: delivery.network }, 'Published');
  if (remoteId === null) return undefined;

  const failed = (what: string) => (error: unknown) =>
    services.log.warn({ err: error, delivery: delivery.id }, what);
  if (comment)
    await addComment(attempt, remoteId, comment, warnings).catch(
      failed('A first comment could not be recorded'),
    );
  if (!url)
    await readLink(attempt, remoteId).catch(
      failed("A post's link could not be read; the account's stands in"),
    );
  return undefined;
}

// Only the call that recorded the post gets here, so the comment is sent at most once.
async function addComment(
  attempt: Attempt,
  remoteId: string,
  text: string,
  warnings: (string | undefined)[],
) {
  const { services, delivery } = attempt;
  const failure = await onNetwork(attempt, async ({ client, account }) =>
    client.publisher.comment?.(account, remoteId, text, services.clock()),
  ).then(() => undefined, describeCommentFailure);
  await annotatePublished(services, delivery.id, { warning: sentences([...warnings, failure]) });
}

async function readLink(attempt: Attempt, remoteId: string) {
  const url = await onNetwork(attempt, async ({ client, account }) =>
    client.publisher.link?.(account, remoteId),
  );
  if (url) await annotatePublished(attempt.services, attempt.delivery.id, { url });
}

function sentences(all: (string | undefined)[]): string | null {
  return [...new Set(all)].filter(Boolean).join(' ') || null;
}
