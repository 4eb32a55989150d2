export const NETWORKS = ['facebook', 'instagram', 'x', 'youtube', 'tiktok'] as const;
export type Network = (typeof NETWORKS)[number];

interface NetworkNames {
  /** In a sentence. */
  short: string;
  /** On a platform card, and in lists of platforms. */
  card: string;
  /** In the `platform` field of a generated post. */
  post: string;
}

const sameName = (name: string): NetworkNames => ({ short: name, card: name, post: name });

export const NETWORK_NAMES: Record<Network, NetworkNames> = {
  facebook: sameName('Facebook'),
  instagram: sameName('Instagram'),
  x: { short: 'X', card: 'X (Twitter)', post: 'Twitter' },
  youtube: sameName('YouTube'),
  tiktok: sameName('TikTok'),
};

/** The network that goes by this name, in any of its spellings and any letter case. */
export function findNetwork(name: string): Network | undefined {
  const wanted = name.trim().toLowerCase();
  return NETWORKS.find((network) => {
    const { short, card, post } = NETWORK_NAMES[network];
    return [short, card, post].some((known) => known.toLowerCase() === wanted);
  });
}
