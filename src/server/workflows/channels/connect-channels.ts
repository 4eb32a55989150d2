import type { ConnectFailure } from '../../../domain/networks/connect-failures.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { UserActor } from '../../features/access/actor.ts';
import { PlanLimitError } from '../../features/billing/limits.ts';
import { lockChannels, requireClient, saveChannels, type Channel } from '../../features/channels/channels.ts';
import {
  endAttempt,
  fetchAccounts,
  offerAccounts,
  offeredAccounts,
  redeemState,
  type ConnectAttempt,
} from '../../features/channels/connect-attempts.ts';
import { requireRoomFor } from '../../features/channels/platform-limit.ts';
import { issueReturnCode, type Session } from '../../features/identity/sessions.ts';
import { fitToPlan } from '../../features/plan-limits/fit-to-plan.ts';
import { liftHold, onChannels } from '../../features/posts/deliveries/holds.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { badInput } from '../../infra/errors.ts';
import type { Account, Credentials } from '../../integrations/networks/account.ts';
import { MissingPermission } from '../../integrations/networks/outcome.ts';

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
  const client = requireClient(services, network);
  if (session ? session.userId !== attempt.userId : !client.sandbox) return failed('other-browser');

  let accounts: Account[];
  try {
    accounts = await fetchAccounts(services, attempt, { code });
  } catch (error) {
    if (error instanceof MissingPermission) return failed('permission');
    services.log.warn({ err: error, network }, 'A sign-in could not be completed');
    return failed('network');
  }
  if (accounts.length === 0) return failed('no-accounts');
  if (accounts.length > 1) {
    await offerAccounts(services, attempt.id, accounts);
    return { choose: attempt.id };
  }
  try {
    await connectAccounts(services, attempt, accounts);
  } catch (error) {
    if (error instanceof PlanLimitError) return failed('plan');
    throw error;
  }
  return {
    connected: network,
    ...(client.auth.returnsWithToken && session && { token: await issueReturnCode(services, session.id) }),
  };
}

export async function connectChosen(
  services: Services,
  actor: UserActor,
  attemptId: string,
  accountIds: string[],
): Promise<Network> {
  const { attempt, accounts } = await offeredAccounts(services, actor, attemptId);
  const chosen = accounts.filter(({ id }) => accountIds.includes(id));
  if (chosen.length < new Set(accountIds).size)
    throw badInput('unknown_account', 'A chosen account was not among those offered.');
  await connectAccounts(services, attempt, chosen);
  return attempt.network;
}

function connectAccounts(outer: Services, attempt: ConnectAttempt, accounts: Account[]): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { connected } = await lockChannels(services.db, attempt.workspaceId);
    await requireRoomFor(services, attempt.workspaceId, attempt.network, connected);
    const known = connected.filter(({ network }) => network === attempt.network);
    const renewed = accounts.map((account) => keepRefreshToken(services, account, known));
    const saved = await saveChannels(services, attempt.workspaceId, attempt.network, renewed);
    await fitToPlan(services, attempt.workspaceId);
    await liftHold(services, onChannels(saved.map(({ id }) => id)), 'reconnect');
    await endAttempt(services.db, attempt.id);
  });
}

/** A network may give a refresh token only with the first consent, and a reconnect must not lose it. */
function keepRefreshToken({ vault }: Services, account: Account, known: Channel[]): Account {
  const sealed = known.find(({ remoteId }) => remoteId === account.id)?.sealedCredentials;
  if (!sealed || account.credentials.refreshToken) return account;
  const { refreshToken } = vault.open(sealed) as Credentials;
  return { ...account, credentials: { ...account.credentials, refreshToken } };
}
