import type { NetworkColumns } from '../networks/columns.ts';
import { facebookColumns } from '../networks/facebook/columns.ts';
import { instagramColumns } from '../networks/instagram/columns.ts';
import { linkedinColumns } from '../networks/linkedin/columns.ts';
import { NETWORK_NAMES, NETWORKS, type Network } from '../networks/network.ts';
import { telegramColumns } from '../networks/telegram/columns.ts';
import { threadsColumns } from '../networks/threads/columns.ts';
import { tiktokColumns } from '../networks/tiktok/columns.ts';
import { youtubeColumns } from '../networks/youtube/columns.ts';

const LIST = {
  facebook: facebookColumns,
  instagram: instagramColumns,
  youtube: youtubeColumns,
  tiktok: tiktokColumns,
  telegram: telegramColumns,
  linkedin: linkedinColumns,
  threads: threadsColumns,
};

export type OwnField = { [Of in keyof typeof LIST]: keyof (typeof LIST)[Of]['columns'] }[keyof typeof LIST];

export const columnsOf = (network: Network) =>
  (LIST as Partial<Record<Network, NetworkColumns<OwnField>>>)[network];

/** Every column that belongs to one network. */
export const OWN_COLUMNS = NETWORKS.flatMap((network) =>
  Object.entries<NetworkColumns['columns'][string]>(columnsOf(network)?.columns ?? {}).map(
    ([field, { label, headings }]) => ({
      field: field as OwnField,
      label: `${NETWORK_NAMES[network].short}: ${label}`,
      headings,
    }),
  ),
);

export const IGNORED_HEADINGS = Object.values(LIST)
  .flatMap(({ ignored }) => ignored ?? [])
  .join(' ');
