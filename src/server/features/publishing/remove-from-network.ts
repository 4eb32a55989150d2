import { toMicros } from '../../../domain/billing/spend.ts';
import { livePostRules } from '../../../domain/networks/live-post.ts';
import { isBilled, NETWORK_NAMES, pricesOf } from '../../../domain/networks/network.ts';
import { conflict } from '../../infra/errors.ts';
import { chargePost, recordReads } from '../billing/network-spend.ts';
import type { Channel } from '../channels/channels.ts';
import { isCommentOnItsWay } from '../posts/first-comment.ts';
import type { Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { changeLivePost, requirePublished } from './change-live-post.ts';

/** Deletes a published post on its network. A pause does not stop it, since that is when a post must go quickly. */
export async function removeFromNetwork(
  services: Services,
  delivery: Delivery,
  channel: Channel,
): Promise<void> {
  requirePublished(delivery);
  const { deletes, note } = livePostRules(delivery);
  if (!deletes) throw conflict('not_allowed', note);
  if (isCommentOnItsWay(delivery, services.clock()))
    throw conflict('being_sent', 'Its first comment is being sent right now. Try again in two minutes.');
  await chargeDeletion(services, delivery);
  const result = await changeLivePost(services, { delivery, channel }, ({ remove }, account, post) =>
    remove(account, post, services.clock()),
  );
  if (result) await recordReads(services, channel, 'post', result.read);
}

async function chargeDeletion(
  services: Services,
  { id, workspaceId, network, partCount, options }: Delivery,
) {
  if (!isBilled(network)) return;
  const count = partCount + (options.firstComment?.trim() ? 1 : 0);
  const micros = toMicros(count * pricesOf(network).deletion);
  const cost = { network, reference: `deletion:${id}`, item: `${network}_deletion`, micros } as const;
  const name = NETWORK_NAMES[network].short;
  if (await chargePost(services, workspaceId, cost))
    throw conflict(
      'over_budget',
      `${name} charges us for a deletion, and this month's ${name} budget has no room for it. Delete it on ${name}.`,
    );
}
