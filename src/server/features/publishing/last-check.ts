import { NO_FACTS, restsOnFacts, type Facts } from '../../../domain/facts/stated.ts';
import { reasonsOf, untruthsOf } from '../../../domain/facts/untruths.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { loadAttachments } from '../posts/attachments.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { redrawPostersOf } from '../posts/facts/redraw-posters.ts';
import type { Attempt } from './attempt.ts';

const NOT_REDRAWN = 'Its poster could not be redrawn with the new words.';

/** Why the delivery would be untrue if it went now, or null. Without `facts`, they are read afresh. */
export async function whyUntrue(
  { services, delivery, timeZone }: Attempt,
  facts?: Facts,
): Promise<string | null> {
  const { stated, workspaceId } = delivery;
  if (!stated) return null;
  const now = facts ?? (restsOnFacts(stated) ? await loadFacts(services.db, workspaceId) : NO_FACTS);
  return reasonsOf(untruthsOf(stated, now, dateIn(services.clock(), timeZone))).join(' ') || null;
}

/** Redraws posters whose words have changed. If that fails, the delivery is postponed and this gives false. */
export async function hasFreshPosters(attempt: Attempt): Promise<boolean> {
  const { services, delivery, move } = attempt;
  if (!attempt.hasOldPoster) return true;
  try {
    await redrawPostersOf(services, delivery.workspaceId, delivery.postId);
  } catch (error) {
    services.log.error({ err: error, delivery: delivery.id }, 'A poster could not be redrawn');
    await move.postpone(MINUTE, NOT_REDRAWN);
    return false;
  }
  Object.assign(attempt, (await loadAttachments(services.db, [delivery.postId])).ofDelivery(delivery));
  return true;
}
