import { serveBluesky } from './bluesky/index.ts';
import { memberOf } from './linkedin/accounts.ts';
import { serveLinkedIn } from './linkedin/index.ts';
import { personIdOf } from './meta/accounts.ts';
import { serveMeta } from './meta/index.ts';
import type { Account, Network } from './profiles.ts';
import { serveTelegram } from './telegram/index.ts';
import { serveThreads } from './threads/index.ts';
import { serveTikTok } from './tiktok/index.ts';
import { serveX } from './x/index.ts';
import { serveGoogle } from './youtube/index.ts';

export const SIMULATORS = [
  serveX,
  serveMeta,
  serveTikTok,
  serveGoogle,
  serveTelegram,
  serveBluesky,
  serveLinkedIn,
  serveThreads,
];

const GRANTORS: Partial<Record<Network, (account: Account) => string>> = {
  facebook: personIdOf,
  instagram: personIdOf,
  linkedin: (account) => memberOf(account).id,
};

/** Whose consent an account's tokens come from: a person's where there are Pages, else its own. */
export const grantorOf = (account: Account) => GRANTORS[account.network]?.(account) ?? account.id;
