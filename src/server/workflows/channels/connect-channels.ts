import type { ConnectFailure } from '../../../domain/networks/connect-failures.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { UserActor } from '../../features/access/actor.ts';
import { PlanLimitError } from '../../features/billing/limits.ts';
import { clientToConnect } from '../../features/channels/account-kinds.ts';
import { listEverConnected } from '../../features/channels/channels.ts';
import {
  chooseOffers,
  fetchAccounts,
  offerAccounts,
  offeredAccounts,
  offersOf,
  redeemState,
  type ConnectAttempt,
  type Offer,
} from '../../features/channels/connect-attempts.ts';
import { issueReturnCode, type Session } from '../../features/identity/sessions.ts';
import type { Services } from '../../features/services.ts';
import type { Account } from '../../integrations/networks/account.ts';
import { connectOffers, type Connected } from './connect-offers.ts';

interface Return {
  network: Network;
  session: Session | undefined;
  state?: string | undefined;
  code?: string | undefined;
}

/**
 * Finishes connecting when the network sends the browser back. Returns the query with which My Platforms
 * shows the result.
 */
export async function finishConnect(
  services: Services,
  { network, session, state, code }: Return,
): Promise<Record<string, string>> {
  const failed = (reason: ConnectFailure) => ({ failed: network, reason });
  const attempt = state ? await redeemState(services, network, state) : undefined;
  if (!code) return failed('denied');
  if (!attempt) return failed('expired');

  // Otherwise anyone could send out their own consent link and collect other people's accounts.
  // Sandbox accounts are nobody's, so a script may connect them without a cookie.
  const client = clientToConnect(services, attempt);
  if (session ? session.userId !== attempt.userId : !client.sandbox) return failed('other-browser');

  const accounts = await fetchAccounts(services, attempt, { code });
  if (typeof accounts === 'string') return failed(accounts);
  const result = await connectOrOffer(services, attempt, accounts);
  const givesToken = result.connected && client.auth.returnsWithToken && session;
  return givesToken ? { ...result, token: await issueReturnCode(services, session.id) } : result;
}

/** Connects a lone account, and leaves several to be chosen from. Returns the query for My Platforms. */
export async function connectOrOffer(
  services: Services,
  attempt: ConnectAttempt,
  accounts: Account[],
): Promise<Record<string, string>> {
  const offers = offersOf(attempt.network, accounts);
  if (accounts.length > 1 || (await bringsBackDisconnected(services, attempt.workspaceId, offers))) {
    await offerAccounts(services, attempt.id, accounts);
    return { choose: attempt.id };
  }
  try {
    const { networks, leftOut } = await connectOffers(services, attempt, offers);
    return {
      connected: networks.join(),
      ...(leftOut && { leftOut }),
    };
  } catch (error) {
    if (error instanceof PlanLimitError)
      return { failed: attempt.network, reason: 'plan' satisfies ConnectFailure };
    throw error;
  }
}

/** A linked account that someone disconnected must not come back unasked, since its held posts would go out. */
async function bringsBackDisconnected(
  { db }: Services,
  workspaceId: string,
  offers: Offer[],
): Promise<boolean> {
  const linked = offers.find(({ linkedTo }) => linkedTo !== null);
  if (!linked) return false;
  return (await listEverConnected(db, workspaceId)).some(
    ({ network, remoteId, status }) =>
      status === 'disconnected' && network === linked.network && remoteId === linked.account.id,
  );
}

export async function connectChosen(
  services: Services,
  actor: UserActor,
  attemptId: string,
  accountIds: string[],
): Promise<Connected> {
  const { attempt, offers } = await offeredAccounts(services, actor, attemptId);
  return connectOffers(services, attempt, chooseOffers(offers, accountIds));
}
