import { personIdOf } from './meta/accounts.ts';
import { serveMeta } from './meta/index.ts';
import type { Account, Network } from './profiles.ts';
import { serveTelegram } from './telegram/index.ts';
import { serveTikTok } from './tiktok/index.ts';
import { serveX } from './x/index.ts';
import { serveGoogle } from './youtube/index.ts';

export const SIMULATORS = [serveX, serveMeta, serveTikTok, serveGoogle, serveTelegram];

const GRANTORS: Partial<Record<Network, typeof personIdOf>> = { facebook: personIdOf, instagram: personIdOf };

/** Whose consent an account's tokens come from: a person's where there are Pages, else its own. */
export const grantorOf = (account: Account) => GRANTORS[account.network]?.(account) ?? account.id;
