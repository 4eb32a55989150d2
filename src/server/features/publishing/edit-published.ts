import type { Received } from '../../../contract/index.ts';
import { checkPost, missingFrom } from '../../../domain/networks/check-post.ts';
import { livePostRules } from '../../../domain/networks/live-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { withOrderLine } from '../../../domain/sales/order-line.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { limitRate } from '../access/limit-rate.ts';
import { loadAttachments } from '../posts/attachments.ts';
import { lockDelivery } from '../posts/lock-post.ts';
import { recordLiveEdit } from '../posts/record-live-edit.ts';
import { nextVersion } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';
import { accountName, changeLivePost, LIVE_CHANGES, requirePublished } from './change-live-post.ts';

type Edit = Received<'PUT /api/deliveries/:id/published', 'body'>;

/** Changes a published post's words on one account. It needs no approval, because an editor may give that. */
export async function editPublished(services: Services, actor: Actor, id: string, edit: Edit) {
  requireScope(actor, 'publish', 'Editing a published post');
  await limitRate(services, actor, LIVE_CHANGES);
  const { delivery, channel, words } = await beginEdit(services, actor, id, edit);
  const change = {
    title: edit.title,
    text: edit.text === undefined ? undefined : withOrderLine(edit.text, delivery.orderLine),
  };
  await changeLivePost(services, { delivery, channel }, async ({ edit: send }, account, post) =>
    send?.(account, post, change, services.clock()),
  );
  await recordLiveEdit(services, actor, delivery, words, accountName(channel));
  return delivery;
}

/** The new version refuses a second edit that began from the same words. */
function beginEdit(outer: Services, actor: Actor, id: string, { version, text, title }: Edit) {
  return inTransaction(outer, async (services) => {
    const { post, delivery, channel } = await lockDelivery(services, actor.workspace.id, id, version);
    requirePublished(delivery);
    const { edits, note } = livePostRules(delivery);
    if (edits.length === 0) throw conflict('not_allowed', note);
    if ((text ?? title) === undefined) throw badInput('no_change', 'Give a new text or a new title.');
    if (title !== undefined && !edits.includes('title'))
      throw badInput(
        'no_title',
        `A post on ${NETWORK_NAMES[delivery.network].short} has no title to change.`,
      );

    const { media } = (await loadAttachments(services.db, [post.id])).ofDelivery(delivery);
    const before = { text: delivery.ownText ?? post.text, options: delivery.options };
    const words = {
      text: text ?? before.text,
      options: { ...before.options, ...(title !== undefined && { title }) },
    };
    function problemsIn({ text: typed, options }: typeof before) {
      const sent = withOrderLine(typed, delivery.orderLine);
      const content = { text: sent, media, options: { ...options, orderLink: false } };
      return [checkPost, missingFrom].flatMap((check) => check(delivery.network, content));
    }
    // Its files are out already, and may have left the gallery since. So only what the edit spoils counts.
    const known = problemsIn(before);
    const problems = problemsIn(words).filter((problem) => !known.includes(problem));
    if (problems.length > 0) throw badInput('refused_by_network', problems.join(' '));

    await nextVersion(services.db, [post.id]);
    return { delivery, channel, words };
  });
}
