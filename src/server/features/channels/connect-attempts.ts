import { randomUUID } from 'node:crypto';
import { and, eq, gt, isNull, lte, type SQL } from 'drizzle-orm';
import { linkedNetworkOf, type Network } from '../../../domain/networks/network.ts';
import { after, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { Account } from '../../integrations/networks/account.ts';
import { MissingPermission } from '../../integrations/networks/outcome.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { recordReads, requireMayBeBilled } from '../billing/network-spend.ts';
import type { Services } from '../services.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { clientToConnect } from './account-kinds.ts';
import { listChannels } from './channels.ts';
import { requireRoomFor } from './platform-limit.ts';
import { connectAttempts } from './tables.ts';

const ATTEMPT_LIFE = 30 * MINUTE;
const PER_USER: RateLimit = {
  name: 'connect',
  what: 'attempts to connect an account',
  max: 2000,
  windowMs: HOUR,
};

export type ConnectAttempt = typeof connectAttempts.$inferSelect;

type NewAttempt = Pick<
  typeof connectAttempts.$inferInsert,
  'workspaceId' | 'userId' | 'network' | 'kind' | 'linkId' | 'browserHash'
> & { withLinked: boolean };

/** One account that a consent can connect. */
export interface Offer {
  network: Network;
  account: Account;
  /** The id of the account on which this one hangs. */
  linkedTo: string | null;
}

export async function beginConnect(
  services: Services,
  actor: UserActor,
  { platform: network, withLinked = false, kind }: { platform: Network; withLinked?: boolean; kind?: string },
  origin: string,
): Promise<string> {
  await limitRate(services, actor, PER_USER);
  const attempt = { workspaceId: actor.workspace.id, userId: actor.userId, network, withLinked, kind };
  return recordAttempt(services, attempt, randomToken(), origin);
}

/** Gives the address of the network's consent page, or of ours for typing credentials. */
export async function recordAttempt(
  services: Services,
  attempt: NewAttempt,
  state: string,
  origin: string,
): Promise<string> {
  const { workspaceId, network, withLinked } = attempt;
  const { auth } = clientToConnect(services, attempt);
  const kind = attempt.kind ?? auth.kinds?.[0];
  await requireMayBeBilled(services, workspaceId, network);
  await requireRoomFor(services, workspaceId, network, await listChannels(services.db, workspaceId));
  const id = randomUUID();
  const redirectUri = `${origin}/api/platforms/callback/${network}`;
  await services.db.insert(connectAttempts).values({
    ...attempt,
    id,
    kind,
    stateHash: hashToken(state),
    redirectUri,
    expiresAt: after(services.clock(), ATTEMPT_LIFE),
  });
  const consent = { state, redirectUri, withLinked, kind, codeVerifier: codeVerifier(services, id) };
  return new URL(auth.authorizeUrl?.(consent) ?? `/add-account/${network}?state=${state}`, origin).href;
}

/** The attempt that a returning `state` belongs to. A state works once. */
export async function redeemState(
  { db, clock }: Services,
  network: Network,
  state: string,
): Promise<ConnectAttempt | undefined> {
  const [attempt] = await db
    .update(connectAttempts)
    .set({ stateHash: null })
    .where(hasState(network, state, clock()))
    .returning();
  return attempt;
}

/** The same without spending the state, so that what was typed wrongly can be typed again. */
export async function findAttempt(
  { db, clock }: Services,
  network: Network,
  state: string,
): Promise<ConnectAttempt | undefined> {
  const [attempt] = await db
    .select()
    .from(connectAttempts)
    .where(hasState(network, state, clock()));
  return attempt;
}

const hasState = (network: Network, state: string, now: Date) =>
  and(
    eq(connectAttempts.stateHash, hashToken(state)),
    eq(connectAttempts.network, network),
    gt(connectAttempts.expiresAt, now),
  );

/** Asks the network which accounts an answer opens. */
export async function askForAccounts(
  services: Services,
  attempt: ConnectAttempt,
  answer: Record<string, string>,
): Promise<Account[]> {
  const { id, redirectUri, withLinked, kind } = attempt;
  const accounts = await clientToConnect(services, attempt).auth.connect({
    answer,
    redirectUri,
    withLinked,
    kind: kind ?? undefined,
    codeVerifier: codeVerifier(services, id),
    now: services.clock(),
  });
  const read = accounts.map((account) => account.id);
  await recordReads(services, attempt, 'user', read);
  return accounts;
}

/** The accounts that the person shared, or why there are none. */
export async function fetchAccounts(
  services: Services,
  attempt: ConnectAttempt,
  answer: Record<string, string>,
): Promise<Account[] | 'permission' | 'network' | 'no-accounts'> {
  try {
    const accounts = await askForAccounts(services, attempt, answer);
    return accounts.length > 0 ? accounts : 'no-accounts';
  } catch (error) {
    if (error instanceof MissingPermission) return 'permission';
    services.log.warn({ err: error, network: attempt.network }, 'A sign-in could not be completed');
    return 'network';
  }
}

/** Each account, followed by the one that hangs on it. */
export function offersOf(network: Network, accounts: Account[]): Offer[] {
  const second = linkedNetworkOf(network);
  return accounts.flatMap(({ linked, ...account }) => [
    { network, account, linkedTo: null },
    ...(second && linked ? [{ network: second, account: linked, linkedTo: account.id }] : []),
  ]);
}

export async function offerAccounts(
  { db, vault }: Services,
  attemptId: string,
  accounts: Account[],
): Promise<void> {
  await db
    .update(connectAttempts)
    .set({ sealedAccounts: vault.seal(accounts) })
    .where(eq(connectAttempts.id, attemptId));
}

/** What a client's consent offered is for the client to choose from, and never for the link's maker. */
export async function offeredAccounts(services: Services, { userId }: UserActor, attemptId: string) {
  const isOwn = and(eq(connectAttempts.userId, userId), isNull(connectAttempts.linkId));
  const offered = await findOffers(services, attemptId, isOwn);
  if (!offered) throw notFound('That list of accounts');
  return offered;
}

export function offeredToClient(services: Services, linkId: string, browser: string, attemptId: string) {
  const isOwn = and(eq(connectAttempts.linkId, linkId), eq(connectAttempts.browserHash, hashToken(browser)));
  return findOffers(services, attemptId, isOwn);
}

async function findOffers({ db, vault, clock }: Services, attemptId: string, isOwn: SQL | undefined) {
  const [attempt] = await db
    .select()
    .from(connectAttempts)
    .where(and(eq(connectAttempts.id, attemptId), isOwn, gt(connectAttempts.expiresAt, clock())));
  if (!attempt?.sealedAccounts) return undefined;
  return { attempt, offers: offersOf(attempt.network, vault.open(attempt.sealedAccounts) as Account[]) };
}

export function chooseOffers(offers: Offer[], accountIds: string[]): Offer[] {
  const chosen = offers.filter(({ account }) => accountIds.includes(account.id));
  if (chosen.length < new Set(accountIds).size)
    throw badInput('unknown_account', 'A chosen account was not among those offered.');
  return chosen;
}

export const viewOffer = ({ network, account: { id, name, handle }, linkedTo }: Offer) => ({
  id,
  network,
  name,
  handle,
  linkedTo,
});

export async function endAttempt(db: Db, attemptId: string): Promise<void> {
  await db.delete(connectAttempts).where(eq(connectAttempts.id, attemptId));
}

export async function pruneConnectAttempts(db: Db, now: Date): Promise<void> {
  await pruneRows(db, connectAttempts, lte(connectAttempts.expiresAt, now));
}

// Derived from the install's key, so that PKCE's secret is never stored.
function codeVerifier({ vault }: Services, attemptId: string): string {
  return vault.sign(`pkce:${attemptId}`);
}

export async function endConnectAttempts(db: Db, workspaceId: string, userId: string): Promise<void> {
  await db
    .delete(connectAttempts)
    .where(and(eq(connectAttempts.workspaceId, workspaceId), eq(connectAttempts.userId, userId)));
}
