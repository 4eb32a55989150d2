import type { ConnectPage } from '../../../contract/connect-page.ts';
import type { ClientFailure } from '../../../domain/networks/connect-links.ts';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { kindsToChoose } from '../../features/channels/account-kinds.ts';
import {
  chooseOffers,
  fetchAccounts,
  offerAccounts,
  offeredToClient,
  recordAttempt,
  redeemState,
  viewOffer,
  type ConnectAttempt,
} from '../../features/channels/connect-attempts.ts';
import {
  addToConnectLink,
  connectedThrough,
  connectLinkWithId,
  type ConnectLink,
} from '../../features/channels/connect-links.ts';
import { recordEvent } from '../../features/events/record-event.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { AppError } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { Account } from '../../integrations/networks/account.ts';
import { connectOffers } from './connect-offers.ts';

const PER_LINK: RateLimit = { name: 'connect-link', what: 'attempts on this link', max: 60, windowMs: HOUR };

// The state says that a client began it, so that they are never sent to a login, even once their link is gone.
const CLIENT_STATE = 'client.';
const UNFINISHED = '/connect';

const REFUSALS: Record<string, ClientFailure> = {
  plan_limit: 'plan',
  email_unconfirmed: 'unavailable',
  not_set_up: 'unavailable',
  rate_limited: 'busy',
  unknown_account: 'expired',
  unknown_kind: 'unavailable',
};

/** `browser` is the secret in the client's cookie. Each step gives the address to which that browser goes next. */
export interface Visit {
  link: ConnectLink;
  browser: string;
}

export const isClientState = (state = '') => state.startsWith(CLIENT_STATE);

export async function readConnectPage(
  services: Services,
  { link, browser }: Visit,
  attemptId: string | undefined,
): Promise<ConnectPage> {
  const offered = attemptId ? await offeredToClient(services, link.id, browser, attemptId) : undefined;
  return {
    path: link.path,
    asker: link.asker,
    workspace: link.workspace.name,
    timeZone: link.workspace.timeZone,
    expiresAt: link.expiresAt.toISOString(),
    networks: NETWORKS.filter((network) => services.networks[network].client).map((network) => ({
      network,
      kinds: kindsToChoose(services, network),
    })),
    isSandbox: NETWORKS.some((network) => services.networks[network].client?.sandbox),
    connected: await connectedThrough(services.db, link),
    choice: offered && { id: offered.attempt.id, accounts: offered.offers.map(viewOffer) },
  };
}

export async function beginByLink(
  services: Services,
  { link, browser }: Visit,
  { network, kind }: { network: Network; kind?: string | undefined },
  origin: string,
): Promise<string> {
  const { id: linkId, workspaceId, madeBy: userId } = link;
  const attempt = {
    workspaceId,
    userId,
    network,
    kind,
    withLinked: true,
    linkId,
    browserHash: hashToken(browser),
  };
  try {
    await countAttempt(services, PER_LINK, linkId);
    return await recordAttempt(services, attempt, CLIENT_STATE + randomToken(), origin);
  } catch (error) {
    return refuse(services, link, network, error);
  }
}

/** Connects nothing yet. A network may share whatever its last consent did, so the client always confirms. */
export async function returnByLink(
  services: Services,
  browser: string,
  { network, state = '', code }: { network: Network; state?: string | undefined; code?: string | undefined },
): Promise<string> {
  const attempt = await redeemState(services, network, state);
  const link = attempt && (await linkOfAttempt(services, attempt, browser));
  if (!link) return UNFINISHED;
  if (!code) return failed(link, 'denied');
  const accounts = await fetchAccounts(services, attempt, { code });
  if (typeof accounts === 'string') return failed(link, accounts);
  return offerToClient(services, link, attempt, accounts);
}

/** The link's address is a secret, which any other browser must not learn. */
export async function linkOfAttempt(
  services: Services,
  { linkId, browserHash }: ConnectAttempt,
  browser: string,
): Promise<ConnectLink | undefined> {
  return linkId && browserHash === hashToken(browser) ? connectLinkWithId(services, linkId) : undefined;
}

export async function offerToClient(
  services: Services,
  link: ConnectLink,
  attempt: ConnectAttempt,
  accounts: Account[],
): Promise<string> {
  await offerAccounts(services, attempt.id, accounts);
  return `${link.path}?choose=${attempt.id}`;
}

export async function confirmByLink(
  outer: Services,
  { link, browser }: Visit,
  attemptId: string,
  accountIds: string[],
): Promise<string> {
  const offered = await offeredToClient(outer, link.id, browser, attemptId);
  if (!offered) return failed(link, 'expired');
  if (accountIds.length === 0) return `${failed(link, 'none-chosen')}&choose=${attemptId}`;
  try {
    await countAttempt(outer, PER_LINK, link.id);
    return await withWorkspaceLock(outer, link.workspaceId, async (services) => {
      // Read again under the lock, which revoking takes too.
      const current = await connectLinkWithId(services, link.id);
      if (!current) return UNFINISHED;
      const chosen = chooseOffers(offered.offers, accountIds);
      const { channelIds, leftOut } = await connectOffers(services, offered.attempt, chosen);
      await addToConnectLink(services.db, current, channelIds);
      if (leftOut) await recordNoRoom(services, link, leftOut);
      return `${link.path}?done=1${leftOut ? `&leftOut=${leftOut}` : ''}`;
    });
  } catch (error) {
    return refuse(outer, link, offered.attempt.network, error);
  }
}

async function refuse(
  services: Services,
  link: ConnectLink,
  network: Network,
  error: unknown,
): Promise<string> {
  const reason = error instanceof AppError && REFUSALS[error.code];
  if (!reason) throw error;
  if (reason === 'plan')
    await withWorkspaceLock(services, link.workspaceId, (locked) => recordNoRoom(locked, link, network));
  return failed(link, reason);
}

const recordNoRoom = (services: Services, { workspaceId }: ConnectLink, network: Network) =>
  recordEvent(services, workspaceId, { type: 'channel.no_room', data: { network } });

const failed = ({ path }: ConnectLink, reason: ClientFailure) => `${path}?failed=${reason}`;
