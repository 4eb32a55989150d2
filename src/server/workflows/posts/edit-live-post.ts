import type { Received } from '../../../contract/index.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../../features/access/actor.ts';
import { showAfresh } from '../../features/again/show-afresh.ts';
import { editPublished } from '../../features/publishing/edit-published.ts';
import type { Services } from '../../features/services.ts';

/** Edits a published post on one account. Its repeats were worded days ahead, and must not bring back what was corrected. */
export async function editLivePost(
  services: Services,
  actor: Actor,
  id: string,
  edit: Received<'PUT /api/deliveries/:id/published', 'body'>,
) {
  const delivery = await editPublished(services, actor, id, edit);
  const withdrawn = await showAfresh(services, actor, delivery);
  const repeats =
    withdrawn > 0
      ? ` That also cancelled ${countOf(withdrawn, 'waiting repeat')} with the old words. New repeats use the new ones.`
      : '';
  return {
    postId: delivery.postId,
    message: `It is changed on ${NETWORK_NAMES[delivery.network].short}.${repeats}`,
  };
}
