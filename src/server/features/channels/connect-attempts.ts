import { randomUUID } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import { after, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { Account } from '../../integrations/networks/account.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { recordReads, requireMayBeBilled } from '../billing/network-spend.ts';
import type { Services } from '../services.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { listChannels, requireClient } from './channels.ts';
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

/** Records an attempt, and gives the address of the network's consent page. */
export async function beginConnect(
  services: Services,
  actor: UserActor,
  network: Network,
  origin: string,
): Promise<string> {
  const client = requireClient(services, network);
  await requireMayBeBilled(services, actor.workspace.id, network);
  await requireRoomFor(
    services,
    actor.workspace.id,
    network,
    await listChannels(services.db, actor.workspace.id),
  );
  await limitRate(services, actor, PER_USER);
  const [id, state] = [randomUUID(), randomToken()];
  const redirectUri = `${origin}/api/platforms/callback/${network}`;
  await services.db.insert(connectAttempts).values({
    id,
    workspaceId: actor.workspace.id,
    userId: actor.userId,
    network,
    stateHash: hashToken(state),
    redirectUri,
    expiresAt: after(services.clock(), ATTEMPT_LIFE),
  });
  return new URL(
    client.auth.authorizeUrl({ state, redirectUri, codeVerifier: codeVerifier(services, id) }),
    origin,
  ).href;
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
    .where(
      and(
        eq(connectAttempts.stateHash, hashToken(state)),
        eq(connectAttempts.network, network),
        gt(connectAttempts.expiresAt, clock()),
      ),
    )
    .returning();
  return attempt;
}

export async function fetchAccounts(
  services: Services,
  { id, network, workspaceId, redirectUri }: ConnectAttempt,
  answer: Record<string, string>,
): Promise<Account[]> {
  const consent = { answer, redirectUri, codeVerifier: codeVerifier(services, id), now: services.clock() };
  const accounts = await requireClient(services, network).auth.connect(consent);
  const read = accounts.map((account) => account.id);
  await recordReads(services, { network, workspaceId }, 'user', read);
  return accounts;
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

export async function offeredAccounts({ db, vault, clock }: Services, actor: UserActor, attemptId: string) {
  const [attempt] = await db
    .select()
    .from(connectAttempts)
    .where(
      and(
        eq(connectAttempts.id, attemptId),
        eq(connectAttempts.userId, actor.userId),
        gt(connectAttempts.expiresAt, clock()),
      ),
    );
  if (!attempt?.sealedAccounts) throw notFound('That list of accounts');
  return { attempt, accounts: vault.open(attempt.sealedAccounts) as Account[] };
}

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
