import type { CredentialsPage } from '../../../contract/connect-page.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { clientToConnect } from '../../features/channels/account-kinds.ts';
import { askForAccounts, findAttempt, redeemState } from '../../features/channels/connect-attempts.ts';
import type { Services } from '../../features/services.ts';
import { AppError } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import { linkOfAttempt, offerToClient } from './connect-by-link.ts';
import { connectOrOffer } from './connect-channels.ts';

// Keeps us from being used to guess somebody's password.
const TRIES: RateLimit = {
  name: 'credentials',
  what: 'tries to connect an account',
  max: 60,
  windowMs: HOUR,
};
const PLATFORMS = '/manageplatforms';

/** Who is looking: a logged-in user, or the holder of a client's cookie. */
export interface Typist {
  userId: string | undefined;
  browser: string;
}

interface Address {
  network: Network;
  state: string;
}

export async function readCredentialsPage(
  services: Services,
  typist: Typist,
  address: Address,
): Promise<CredentialsPage | 'expired'> {
  return (await openAttempt(services, typist, address))?.page ?? 'expired';
}

/** Gives the address to go to next, or the page again with what is wrong. */
export async function connectTyped(
  services: Services,
  typist: Typist,
  address: Address,
  typed: Record<string, string>,
): Promise<{ next: string } | CredentialsPage | 'expired'> {
  const opened = await openAttempt(services, typist, address);
  if (!opened) return 'expired';
  const { attempt, link, page } = opened;
  try {
    await countAttempt(services, TRIES, link?.id ?? attempt.userId);
    const accounts = await askForAccounts(services, attempt, typed);
    // A second press of the button finds the state spent, and the first one's work done.
    if (!(await redeemState(services, address.network, address.state))) return { next: page.back };
    if (link) return { next: await offerToClient(services, link, attempt, accounts) };
    const result = await connectOrOffer(services, attempt, accounts);
    return { next: `${PLATFORMS}?${new URLSearchParams(result).toString()}` };
  } catch (error) {
    if (error instanceof NetworkError || error instanceof AppError)
      return { ...page, typed, problem: error.message };
    throw error;
  }
}

/** Only in the browser that began it, or anyone could send out their own page and collect other people's accounts. */
async function openAttempt(services: Services, { userId, browser }: Typist, { network, state }: Address) {
  const attempt = await findAttempt(services, network, state);
  if (!attempt || clientToConnect(services, attempt).auth.authorizeUrl) return undefined;
  const link = await linkOfAttempt(services, attempt, browser);
  if (attempt.linkId ? !link : attempt.userId !== userId) return undefined;
  return { attempt, link, page: { network, state, back: link?.path ?? PLATFORMS, typed: {} } };
}
