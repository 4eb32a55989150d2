import { bluesky } from './bluesky/profile.ts';
import { linkedin } from './linkedin/profile.ts';
import { facebook } from './meta/facebook/profile.ts';
import { instagram } from './meta/instagram/profile.ts';
import { telegram } from './telegram/profile.ts';
import { threads } from './threads/profile.ts';
import { tiktok } from './tiktok/profile.ts';
import { x } from './x/profile.ts';
import { youtube } from './youtube/profile.ts';

export const PROFILES = { x, facebook, instagram, tiktok, youtube, telegram, bluesky, linkedin, threads };

export type Network = keyof typeof PROFILES;
export const NETWORKS = Object.keys(PROFILES) as [Network, ...Network[]];

export type Account = { network: Network; id: string; handle: string; name: string };

/** Whoever wrote a comment or a message: a visitor, or the account itself. */
export type Person = Omit<Account, 'network'>;
