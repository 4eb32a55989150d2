import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Permission } from '../../../contract/route.ts';
import { isRole, LAST_OPENED, WORKSPACE_HEADER } from '../../../domain/team/roles.ts';
import { SCOPES } from '../../../domain/team/scopes.ts';
import type { Db } from '../../infra/db/database.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { AppError, signInRequired } from '../../infra/errors.ts';
import { identify } from '../identity/identify.ts';
import { moveSession, type Session } from '../identity/sessions.ts';
import type { Services } from '../services.ts';
import { lastOpened, workspacesOf } from '../workspaces/workspaces.ts';
import type { UserActor } from './actor.ts';

export const noWorkspace = () =>
  new AppError(404, 'no_workspace', 'That workspace was not found, or you are no longer in it.');

/** Pictures, downloads and redirects cannot send a header, so they name it in the query. */
export const namedWorkspace = ({ headers, query }: FastifyRequest): unknown =>
  headers[WORKSPACE_HEADER] ?? (query as { workspace?: unknown }).workspace;

/** Finds who sent a request, and in which workspace. What they may do there is decided by `authorize`. */
export async function authenticate(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  { access }: Permission,
): Promise<{ actor: UserActor; session: Session }> {
  const session = await identify(services, request, reply);
  if (!session) throw signInRequired();
  const { userId } = session;
  const all = await workspacesOf(services.db, userId);
  const [first] = all;
  if (!first) throw signInRequired();

  const wanted = await wantedWorkspace(services.db, request, session, first.id);
  // Someone who was just removed from a workspace can still log out, or list their others.
  const found = all.find(({ id }) => id === wanted) ?? (isRole(access) ? undefined : first);
  if (!found) throw noWorkspace();

  const { role, ...workspace } = found;
  const isOnlyWorkspace = all.length === 1;
  return {
    session,
    actor: { workspace, userId, role, via: { kind: 'session' }, scopes: SCOPES, isOnlyWorkspace },
  };
}

/** The id of the workspace that the request names, or else of the session's own. */
async function wantedWorkspace(db: Db, request: FastifyRequest, session: Session, firstId: string) {
  // Stored at a session's first call, so that nothing done in another session can move it.
  if (!session.currentWorkspaceId) await moveSession(db, session.id, firstId).catch(unlessDiskFull);
  const named = namedWorkspace(request);
  if (named === LAST_OPENED) return lastOpened(db, session.userId);
  return named ?? session.currentWorkspaceId ?? firstId;
}
