import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { MAX_KEYS } from '../../../domain/automation/keys.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { isLive, toKeyView } from './keys.ts';
import { newSecret } from './secrets.ts';
import { apiKeys, type Key } from './tables.ts';

export const NEW_KEYS: RateLimit = { name: 'new-keys', what: 'new keys', max: 100, windowMs: DAY };

export async function makeKey(
  services: Services,
  actor: UserActor,
  { name, scopes, days }: Received<'POST /api/keys', 'body'>,
) {
  await limitRate(services, actor, NEW_KEYS);
  const secret = newSecret('key');
  const key = await storeKey(services, {
    userId: actor.userId,
    workspaceId: actor.workspace.id,
    name,
    scopes,
    secretHash: hashToken(secret),
    hint: secret.slice(-4),
    expiresAt: days ? after(services.clock(), days * DAY) : null,
  });
  return { ...toKeyView(key, null, services.clock()), key: secret };
}

/** Tells its maker, since a borrowed phone is enough to make one, and it outlives the session. */
export function storeKey(outer: Services, key: Omit<typeof apiKeys.$inferInsert, 'createdAt'>): Promise<Key> {
  const { userId, workspaceId, name, scopes, clientId } = key;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, clock } = services;
    const theirs = and(eq(apiKeys.userId, userId), eq(apiKeys.workspaceId, workspaceId), isLive(clock()));
    if ((await db.$count(apiKeys, theirs)) >= MAX_KEYS)
      throw conflict(
        'too_many_keys',
        `You can have ${MAX_KEYS} keys and connections in a workspace. Revoke one under Profile.`,
      );
    await notifyWorkspace(services, workspaceId, {
      topic: 'team',
      title: clientId ? 'An assistant was connected to your account' : 'A key was made for your account',
      body: `"${name}" can act as you, with these scopes: ${scopes.join(', ')}. If that was not you, revoke it and change your password.`,
      link: '/keys',
      to: (member) => member.userId === userId,
    });
    return db
      .insert(apiKeys)
      .values({ ...key, createdAt: clock() })
      .returning()
      .then(onlyRow);
  });
}
