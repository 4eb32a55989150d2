export const NETWORKS = ['facebook', 'instagram', 'x', 'youtube', 'tiktok'] as const;
export type Network = (typeof NETWORKS)[number];

/** Where a post can go: a network, or WhatsApp Status, which has no API, so that a person is reminded to share it. */
export const OUTLETS = [...NETWORKS, 'whatsapp'] as const;
export type Outlet = (typeof OUTLETS)[number];

export const isNetwork = (outlet: Outlet): outlet is Network => outlet !== 'whatsapp';

interface NetworkNames {
  /** In a sentence. */
  short: string;
  /** On a platform card, and in lists of platforms. */
  card: string;
  /** In the `platform` field of a generated post. */
  post: string;
}

const sameName = (name: string): NetworkNames => ({ short: name, card: name, post: name });

export const NETWORK_NAMES: Record<Outlet, NetworkNames> = {
  facebook: sameName('Facebook'),
  instagram: sameName('Instagram'),
  x: { short: 'X', card: 'X (Twitter)', post: 'Twitter' },
  youtube: sameName('YouTube'),
  tiktok: sameName('TikTok'),
  whatsapp: sameName('WhatsApp Status'),
};

/** The network that goes by this name, in any of its spellings and any letter case. */
export function findNetwork(name: string): Network | undefined {
  const wanted = name.trim().toLowerCase();
  return NETWORKS.find((network) => {
    const { short, card, post } = NETWORK_NAMES[network];
    return [short, card, post].some((known) => known.toLowerCase() === wanted);
  });
}
