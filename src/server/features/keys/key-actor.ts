import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { AppError } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { KeyActor } from '../access/actor.ts';
import { namedWorkspace, noWorkspace } from '../access/authenticate.ts';
import { bearerToken } from '../identity/identify.ts';
import type { Services } from '../services.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';
import { isLive } from './keys.ts';
import { isSecretOf } from './secrets.ts';
import { apiKeys, type Key } from './tables.ts';

const CALLS: RateLimit = { name: 'key-calls', what: 'calls with this key', max: 300, windowMs: MINUTE };

const deadKey = () =>
  new AppError(
    401,
    'unauthenticated',
    'This key does not work. It was revoked, has expired, was not copied whole, or its maker has left the workspace.',
  );

/** Undefined when the request carries no key. */
export async function actorOfKey(services: Services, request: FastifyRequest): Promise<KeyActor | undefined> {
  const token = bearerToken(request);
  if (!isSecretOf('key', token)) return undefined;
  const [key] = await services.db
    .select()
    .from(apiKeys)
    .where(and(eq(apiKeys.secretHash, hashToken(token)), isLive(services.clock())));
  if (!key) throw deadKey();
  const actor = await actorOfLiveKey(services, key);
  const named = namedWorkspace(request);
  if (named !== undefined && named !== actor.workspace.id) throw noWorkspace();
  return actor;
}

/** The key's maker, with the role that they have now. Each use counts towards the key's own limit. */
export async function actorOfLiveKey(services: Services, key: Key): Promise<KeyActor> {
  const { db, clock } = services;
  const all = await workspacesOf(db, key.userId);
  const found = all.find(({ id }) => id === key.workspaceId);
  if (!found) throw deadKey();

  const { id, name, userId, scopes, lastUsedAt } = key;
  await countAttempt(services, CALLS, id).catch(unlessDiskFull);
  if (!lastUsedAt || lastUsedAt <= after(clock(), -MINUTE))
    await db.update(apiKeys).set({ lastUsedAt: clock() }).where(eq(apiKeys.id, id)).catch(unlessDiskFull);

  const { role, ...workspace } = found;
  return {
    workspace,
    userId,
    role,
    scopes,
    via: { kind: 'key', id, name },
    isOnlyWorkspace: all.length === 1,
  };
}
