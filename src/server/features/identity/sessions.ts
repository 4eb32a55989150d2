import { and, desc, eq, gt, lte, ne } from 'drizzle-orm';
import { after, DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import { describeDevice } from './device.ts';
import { sessions } from './tables.ts';

export const SESSION_LIFE = 30 * DAY;
const FRESH_FOR = 10 * MINUTE;
const RETURN_CODE_LIFE = MINUTE;
const MAX_LISTED = 50;

export type Session = typeof sessions.$inferSelect;

export async function startSession(
  { db, clock }: Services,
  userId: string,
  userAgent?: string,
  currentWorkspaceId?: string,
): Promise<string> {
  const token = randomToken();
  await db.insert(sessions).values({
    userId,
    tokenHash: hashToken(token),
    currentWorkspaceId,
    device: describeDevice(userAgent),
    createdAt: clock(),
    lastSeenAt: clock(),
  });
  return token;
}

/** The live session of a token. Using it renews it, at most once an hour to spare a write per call. */
export async function resumeSession(
  { db, clock }: Services,
  token: string,
): Promise<(Session & { renewed: boolean }) | undefined> {
  const now = clock();
  const [session] = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.tokenHash, hashToken(token)), gt(sessions.lastSeenAt, after(now, -SESSION_LIFE))));
  if (!session) return undefined;
  const renewed = session.lastSeenAt < after(now, -HOUR);
  if (renewed)
    await db
      .update(sessions)
      .set({ lastSeenAt: now })
      .where(eq(sessions.id, session.id))
      .catch(unlessDiskFull);
  return { ...session, renewed };
}

export async function moveSession(db: Db, id: string, currentWorkspaceId: string): Promise<void> {
  await db.update(sessions).set({ currentWorkspaceId }).where(eq(sessions.id, id));
}

/** Whether its login was only minutes ago. */
export async function isFreshSession({ db, clock }: Services, id: string): Promise<boolean> {
  const isFresh = and(eq(sessions.id, id), gt(sessions.createdAt, after(clock(), -FRESH_FOR)));
  return (await db.$count(sessions, isFresh)) > 0;
}

/** False when the user has no such session. */
export async function endSession(db: Db, userId: string, id: string): Promise<boolean> {
  const ended = await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), eq(sessions.id, id)))
    .returning({ id: sessions.id });
  return ended.length > 0;
}

export async function endAllSessions(db: Db, userId: string, except?: string): Promise<void> {
  await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), except ? ne(sessions.id, except) : undefined));
}

/** The current session, then the most recently used. */
export async function listSessions({ db, clock }: Services, current: Session) {
  const live = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, current.userId), gt(sessions.lastSeenAt, after(clock(), -SESSION_LIFE))))
    .orderBy(desc(eq(sessions.id, current.id)), desc(sessions.lastSeenAt))
    .limit(MAX_LISTED);
  return live.map(({ id, device, createdAt, lastSeenAt }) => ({
    id,
    device: device ?? 'Unknown device',
    current: id === current.id,
    createdAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt.toISOString(),
  }));
}

export async function pruneSessions(db: Db, now: Date): Promise<void> {
  await db.delete(sessions).where(lte(sessions.lastSeenAt, after(now, -SESSION_LIFE)));
}

/**
 * A code that is safe to put in an address: it works once, for a minute, and only with its session's cookie.
 */
export async function issueReturnCode({ db, clock }: Services, sessionId: string): Promise<string> {
  const code = randomToken();
  await db
    .update(sessions)
    .set({ returnCodeHash: hashToken(code), returnCodeExpiresAt: after(clock(), RETURN_CODE_LIFE) })
    .where(eq(sessions.id, sessionId));
  return code;
}

export async function spendReturnCode(
  { db, clock }: Services,
  sessionToken: string,
  code: string,
): Promise<boolean> {
  const spent = await db
    .update(sessions)
    .set({ returnCodeHash: null, returnCodeExpiresAt: null })
    .where(
      and(
        eq(sessions.tokenHash, hashToken(sessionToken)),
        eq(sessions.returnCodeHash, hashToken(code)),
        gt(sessions.returnCodeExpiresAt, clock()),
      ),
    )
    .returning({ id: sessions.id });
  return spent.length > 0;
}
