import { eq, sql } from 'drizzle-orm';
import type { PostOptions } from '../../../../domain/networks/post-content.ts';
import type { Published } from '../../../integrations/networks/publisher.ts';
import type { DeliveryCause } from '../../events/event-types.ts';
import type { Services } from '../../services.ts';
import { COMMENT_NOT_ADDED, SENDING_COMMENT } from '../first-comment.ts';
import { deliveries, type Delivery } from '../tables.ts';
import { logged, logLine, withLogLine } from './attempts-log.ts';
import { sharedUpdate } from './shared-update.ts';

// The only write that makes a delivery published. In a burst, many share its statement.
const setPublished = (cause: DeliveryCause) =>
  sharedUpdate(
    sql`state = 'published', remote_id = given.remote_id, url = given.url, warning = given.warning,
    published_at = given.published_at, log = ${withLogLine(sql`given.log`)},
    holds = '{}', due_at = null, lease_id = null, problem = null, progress = '{}'`,
    { where: sql`deliveries.state not in ('published', 'deleted')`, cause },
  );
const setByWorker = setPublished('attempt');
const setByPerson = setPublished('person');
const setLink = sharedUpdate(sql`url = given.url`);

/**
 * It needs no lease, since the post is live whoever holds that,
 * and it stops every other attempt. Says whether this call was the one that recorded it.
 */
export function markPublished(
  services: Services,
  id: string,
  { remoteId, url, warning }: Published,
  publishedAt: Date,
): Promise<boolean> {
  const log = logLine(publishedAt, 'published');
  return setByWorker(services, { id, remote_id: remoteId, url, warning, published_at: publishedAt, log });
}

/** For a delivery whose parts a person has declared to be all there. No worker adds its first comment. */
export async function markPublishedByPerson(
  services: Services,
  { id, parts: [first], url, options }: Delivery,
  publishedAt: Date | null,
  decision: string,
): Promise<void> {
  const published = {
    id,
    remote_id: first?.remoteId,
    url: first?.url ?? url,
    warning: options.firstComment?.trim() ? COMMENT_NOT_ADDED : null,
    published_at: publishedAt,
    log: logLine(services.clock(), 'decided', decision),
  };
  await setByPerson(services, published);
}

export async function annotatePublished(
  services: Services,
  id: string,
  notes: { url: string } | { warning: string | null } | { parts: Published[] },
): Promise<void> {
  if ('url' in notes) await setLink(services, { id, ...notes });
  else await services.db.update(deliveries).set(notes).where(eq(deliveries.id, id));
}

/** Committed before a person's first comment is sent, with the warning that stays if no answer is recorded. */
export async function commitCommentIntent(
  { db, clock }: Services,
  id: string,
  comment: { options: PostOptions; warning: string | null },
): Promise<void> {
  const log = logged(clock(), 'decided', SENDING_COMMENT);
  await db
    .update(deliveries)
    .set({ ...comment, log })
    .where(eq(deliveries.id, id));
}
