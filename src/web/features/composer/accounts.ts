import type { OutletChannel } from '../../../contract/platforms.ts';
import type { PostView } from '../../../contract/posts.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import {
  isNetwork,
  NETWORK_NAMES,
  NETWORKS,
  OUTLETS,
  type Outlet,
} from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';

/** Where a post can go. A network with no connected account is offered as a placeholder. */
export interface Account {
  /** The channel's id, or the network's name for a placeholder. */
  key: string;
  channelId: string | null;
  network: Outlet;
  name: string;
  handle: string | null;
  sandbox: boolean;
  /** Why a post to it would wait. */
  hold: string | null;
}

const RECONNECT = 'must be reconnected';

export function accountLabel({ channelId, name, network }: Account): string {
  const { short } = NETWORK_NAMES[network];
  return channelId ? `${name} on ${short}` : short;
}

/** The connected accounts that the post has not gone to yet, plus any disconnected ones that it is still meant for. */
export function offeredAccounts(channels: OutletChannel[], post: PostView | undefined): Account[] {
  const deliveries = post?.deliveries ?? [];
  if (channels.length === 0 && deliveries.every(({ channelId }) => !channelId))
    return NETWORKS.map(placeholderAccount);
  const connected = channels
    .filter(({ id }) => !deliveries.some(({ channelId, editable }) => channelId === id && !editable))
    .map(({ id, network, name, handle, sandbox, needsReconnect, heldByPlan }) => {
      const hold = needsReconnect ? RECONNECT : heldByPlan ? "is beyond your plan's platforms" : null;
      return { key: id, channelId: id, network, name, handle, sandbox, hold };
    });
  const others = deliveries
    .filter(({ editable }) => editable)
    .filter(
      (one) =>
        !channels.some(({ id, network }) => (one.channelId ? id === one.channelId : network === one.network)),
    )
    .map(({ channelId, channelName, network, sandbox }) =>
      channelId
        ? {
            key: channelId,
            channelId,
            network,
            name: channelName ?? '',
            handle: null,
            sandbox,
            hold: RECONNECT,
          }
        : placeholderAccount(network),
    );
  // Two drafts can wait for an account on one network.
  return [...new Map([...connected, ...others].map((one) => [one.key, one])).values()].toSorted(
    (a, b) => OUTLETS.indexOf(a.network) - OUTLETS.indexOf(b.network),
  );
}

/** A chosen placeholder becomes its network's first account. The default is every account that accepts plain text. */
export function chosenAccounts(offered: Account[], chosen: string[] | null): Account[] {
  if (chosen) {
    const found = chosen.map((wanted) =>
      offered.find(({ key, network }) => key === wanted || network === wanted),
    );
    return offered.filter((account) => found.includes(account));
  }
  const ready = offered.filter(
    ({ channelId, network, hold }) => channelId && !hold && isNetwork(network) && takesTextAlone(network),
  );
  return ready.length > 0 ? ready : offered.slice(0, 1);
}

/** The choice once this account is pressed. A placeholder can only be chosen alone. */
export function keysAfterPress(chosen: Account[], account: Account): string[] {
  if (!account.channelId) return [account.key];
  const others = chosen
    .filter(({ key, channelId }) => channelId && key !== account.key)
    .map(({ key }) => key);
  return chosen.includes(account) ? others : [...others, account.key];
}

function takesTextAlone(network: Outlet): boolean {
  return !RULES[network].needsMedia && missingFrom(network, { text: '', media: [] }).length === 0;
}

function placeholderAccount(network: Outlet): Account {
  return {
    key: network,
    channelId: null,
    network,
    name: 'Your account',
    handle: null,
    sandbox: false,
    hold: null,
  };
}
