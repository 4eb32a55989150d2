import { and, desc, eq, gt, isNotNull, isNull, lt, or, sql, type SQL } from 'drizzle-orm';
import type { KeyView } from '../../../contract/keys.ts';
import { KEY_HISTORY_DAYS } from '../../../domain/automation/keys.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { apiKeys, type Key } from './tables.ts';

export const isLive = (now: Date) =>
  and(isNull(apiKeys.revokedAt), or(isNull(apiKeys.expiresAt), gt(apiKeys.expiresAt, now)));

/** The owner answers for the workspace, and so sees and revokes every teammate's. */
const visibleTo = ({ workspace, userId, role }: UserActor) =>
  and(eq(apiKeys.workspaceId, workspace.id), role === 'owner' ? undefined : eq(apiKeys.userId, userId));

export async function listKeys({ db, clock }: Services, actor: UserActor): Promise<KeyView[]> {
  // A connection exists only once its client has come for its tokens.
  const isComplete = or(isNull(apiKeys.clientId), isNotNull(apiKeys.lastUsedAt));
  const rows = await db
    .select({ key: apiKeys, maker: users.fullName })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.userId))
    .where(and(visibleTo(actor), isComplete))
    .orderBy(desc(apiKeys.createdAt), apiKeys.name);
  return rows.map(({ key, maker }) => toKeyView(key, key.userId === actor.userId ? null : maker, clock()));
}

export function toKeyView(key: Key, maker: string | null, now: Date): KeyView {
  const { id, name, hint, scopes, expiresAt, revokedAt } = key;
  return {
    id,
    name,
    kind: key.clientId === null ? 'key' : 'connection',
    hint,
    scopes,
    state: revokedAt ? 'revoked' : expiresAt && expiresAt <= now ? 'expired' : 'active',
    maker,
    createdAt: key.createdAt.toISOString(),
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
    endsAt: (revokedAt ?? expiresAt)?.toISOString() ?? null,
  };
}

export async function getKey(db: Db, actor: UserActor, id: string): Promise<Key> {
  const [key] = await db
    .select()
    .from(apiKeys)
    .where(and(visibleTo(actor), eq(apiKeys.id, id)));
  if (!key) throw notFound('That key');
  return key;
}

/** The live connection that this user last used with this client. */
export async function latestConnection({ db, clock }: Services, userId: string, clientId: string) {
  const { id, workspaceId, scopes, lastUsedAt } = apiKeys;
  const [latest] = await db
    .select({ id, workspaceId, scopes })
    .from(apiKeys)
    .where(
      and(eq(apiKeys.userId, userId), eq(apiKeys.clientId, clientId), isNotNull(lastUsedAt), isLive(clock())),
    )
    .orderBy(desc(lastUsedAt))
    .limit(1);
  return latest;
}

export const revokeKey = (services: Services, id: string) => revoke(services, eq(apiKeys.id, id));

export const revokeKeysOf = (services: Services, userId: string) =>
  revoke(services, eq(apiKeys.userId, userId));

/** The rows stay for a while, so that what a leaked key did can still be read. */
async function revoke({ db, clock }: Services, which: SQL): Promise<void> {
  await db
    .update(apiKeys)
    .set({ revokedAt: clock() })
    .where(and(which, isLive(clock())));
}

/** A connection lasts for as long as its client keeps coming for new tokens. */
export async function renewConnection({ db, clock }: Services, id: string, lifeMs: number): Promise<void> {
  await db
    .update(apiKeys)
    .set({ lastUsedAt: clock(), expiresAt: after(clock(), lifeMs) })
    .where(eq(apiKeys.id, id));
}

export async function pruneKeys(db: Db, now: Date): Promise<void> {
  const endedAt = sql`coalesce(${apiKeys.revokedAt}, ${apiKeys.expiresAt})`;
  await pruneRows(db, apiKeys, lt(endedAt, after(now, -KEY_HISTORY_DAYS * DAY)));
}
