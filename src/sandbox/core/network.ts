export const NETWORKS = ['x', 'facebook', 'instagram', 'tiktok', 'youtube'] as const;
export type Network = (typeof NETWORKS)[number];

export type Account = { network: Network; id: string; handle: string; name: string };
