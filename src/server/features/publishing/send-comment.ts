import type { Received } from '../../../contract/index.ts';
import { checkFirstComment } from '../../../domain/networks/check-post.ts';
import { isBilled, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { HOLD_REASONS } from '../../../domain/posts/delivery.ts';
import { withOrderLine } from '../../../domain/sales/order-line.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { chargePost, postCost } from '../billing/network-spend.ts';
import { withChannel } from '../channels/with-channel.ts';
import { loadAttachments } from '../posts/attachments.ts';
import { decideHolds } from '../posts/decide-holds.ts';
import { annotatePublished, commitCommentIntent } from '../posts/deliveries/published.ts';
import {
  COMMENT_NOT_ADDED,
  describeCommentFailure,
  isCommentOnItsWay,
  lacksComment,
  withCommentWarning,
} from '../posts/first-comment.ts';
import { addToHistory } from '../posts/history.ts';
import { lockDelivery } from '../posts/lock-post.ts';
import { nextVersion } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';

type Comment = Received<'POST /api/deliveries/:id/comment', 'body'>;

/** Sends a first comment that did not arrive with its post, when a person asks. Gives the post's id. */
export async function sendComment(
  services: Services,
  actor: Actor,
  id: string,
  comment: Comment,
): Promise<string> {
  requireScope(actor, 'publish', 'Sending a comment');
  const { delivery, remoteId, channel, content } = await commitIntent(services, actor, id, comment);
  const { network } = delivery;
  const passed =
    isBilled(network) &&
    (await chargePost(services, actor.workspace.id, postCost(network, delivery.id, content)));
  if (passed) {
    await annotatePublished(services, id, { warning: delivery.warning });
    throw conflict(
      'over_budget',
      `The comment does not fit in what is left of this month's ${NETWORK_NAMES[network].short} budget.`,
    );
  }
  const failure = await withChannel(services, channel, async ({ client, account }) =>
    client.publisher.comment?.(account, remoteId, comment.text, services.clock()),
  ).then(() => undefined, describeCommentFailure);
  await annotatePublished(services, id, { warning: withCommentWarning(delivery.warning, failure) });
  if (failure) throw conflict('comment_not_added', failure);
  return delivery.postId;
}

/** The new version refuses a second press, and the warning is true if nothing more is recorded. */
function commitIntent(outer: Services, actor: Actor, id: string, { version, text }: Comment) {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const { workspace } = actor;
    const { post, delivery, channel, conditions } = await lockDelivery(services, workspace.id, id, version);
    const { remoteId, network } = delivery;
    if (!remoteId || !lacksComment(delivery))
      throw conflict('nothing_to_mend', 'This post has no first comment that is still to be sent.');
    if (isCommentOnItsWay(delivery, clock()))
      throw conflict('being_sent', 'The comment is being sent right now. Look again in two minutes.');
    const [hold] = decideHolds({ ...conditions, unapproved: false }, channel, clock(), []);
    if (hold) throw conflict('held', `The comment was not sent. ${HOLD_REASONS[hold]}`);
    const options = { ...delivery.options, firstComment: text };
    const { media } = (await loadAttachments(db, [post.id])).ofDelivery(delivery);
    const content = {
      text: withOrderLine(delivery.ownText ?? post.text, delivery.orderLine),
      media,
      options,
    };
    const problems = checkFirstComment(network, content);
    if (problems.length > 0) throw badInput('refused_by_network', problems.join(' '));

    const warning = withCommentWarning(delivery.warning, COMMENT_NOT_ADDED);
    await commitCommentIntent(services, id, { options, warning });
    await nextVersion(db, [post.id]);
    await addToHistory(services, actor, post.id, 'edited');
    return { delivery, remoteId, channel, content };
  });
}
