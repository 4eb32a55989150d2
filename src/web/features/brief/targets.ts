import type { ChannelView } from '../../../contract/platforms.ts';
import { MAIN_NETWORKS, NETWORKS, type Network, PROFILES } from '../../../domain/networks/network.ts';

const USUAL = NETWORKS.slice(0, 3);

/** A connected account, or a network that has none. */
export interface Target {
  key: string;
  network: Network;
  channel: ChannelView | undefined;
  lacksVideo: boolean;
  isTicked: boolean;
}

/** Until the user chooses, every connected account that can take the posts is ticked, or else the usual networks. */
export function targetsOf(
  channels: ChannelView[],
  ticks: Record<string, boolean>,
  hasVideo: boolean,
): Target[] {
  return NETWORKS.flatMap((network) => {
    const own = channels.filter((channel) => channel.network === network);
    const lacksVideo = !hasVideo && (PROFILES[network].takesOnlyVideo ?? false);
    return (own.length === 0 && MAIN_NETWORKS.includes(network) ? [undefined] : own).map((channel) => {
      const key = channel?.id ?? network;
      const isUsual = channel ? !lacksVideo : channels.length === 0 && USUAL.includes(network);
      return { key, network, channel, lacksVideo, isTicked: ticks[key] ?? isUsual };
    });
  });
}

export const networksOf = (targets: Target[]) => [
  ...new Set(targets.filter(({ isTicked }) => isTicked).map(({ network }) => network)),
];
