import { and, eq, gt, isNull, lte } from 'drizzle-orm';
import { after, DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { hashToken } from '../../infra/tokens.ts';
import { isLive, revokeKey } from '../keys/keys.ts';
import { isSecretOf } from '../keys/secrets.ts';
import { apiKeys } from '../keys/tables.ts';
import type { Services } from '../services.ts';
import { oauthTokens } from './tables.ts';

export const TOKEN_LIFE = { code: 10 * MINUTE, access: HOUR, refresh: 90 * DAY };
type Kind = keyof typeof TOKEN_LIFE;

// A client whose calls overlap, or that lost an answer, sends one refresh token again. Refusing that would sign it out.
const OVERLAP = MINUTE;

export async function storeToken(
  { db, clock }: Services,
  kind: Kind,
  token: string,
  rest: Pick<typeof oauthTokens.$inferInsert, 'keyId' | 'proof'>,
): Promise<void> {
  const expiresAt = after(clock(), TOKEN_LIFE[kind]);
  await db.insert(oauthTokens).values({ ...rest, tokenHash: hashToken(token), expiresAt });
}

/** A token of this kind that has not expired, with its connection, if that is live. It may be spent. */
export async function findToken({ db, clock }: Services, kind: Kind, token: string | undefined) {
  if (!isSecretOf(kind, token)) return undefined;
  const [found] = await db
    .select({ proof: oauthTokens.proof, spentAt: oauthTokens.spentAt, connection: apiKeys })
    .from(oauthTokens)
    .innerJoin(apiKeys, eq(apiKeys.id, oauthTokens.keyId))
    .where(
      and(eq(oauthTokens.tokenHash, hashToken(token)), gt(oauthTokens.expiresAt, clock()), isLive(clock())),
    );
  return found;
}

/** False if it was spent before. Then two parties have it, so the connection ends for both. */
export async function spendToken(services: Services, kind: Kind, token: string): Promise<boolean> {
  const { db, clock } = services;
  const spent = await db
    .update(oauthTokens)
    .set({ spentAt: clock() })
    .where(and(eq(oauthTokens.tokenHash, hashToken(token)), isNull(oauthTokens.spentAt)))
    .returning({ keyId: oauthTokens.keyId });
  if (spent.length > 0) return true;

  const earlier = await findToken(services, kind, token);
  if (!earlier?.spentAt) return false;
  if (kind === 'refresh' && earlier.spentAt >= after(clock(), -OVERLAP)) return true;
  await revokeKey(services, earlier.connection.id);
  return false;
}

/** Does nothing for an unknown token, and does not say so (RFC 7009). */
export async function revokeByToken(services: Services, token: string | undefined): Promise<void> {
  const found = (await findToken(services, 'refresh', token)) ?? (await findToken(services, 'access', token));
  if (found) await revokeKey(services, found.connection.id);
}

export async function pruneTokens(db: Db, now: Date): Promise<void> {
  await db.delete(oauthTokens).where(lte(oauthTokens.expiresAt, now));
}
