import type { FastifyRequest } from 'fastify';
import type { Route } from '../../../contract/route.ts';
import { isRole, LAST_OPENED, ROLE_WORDS, roleAllows, WORKSPACE_HEADER } from '../../../domain/team/roles.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { AppError, signInRequired } from '../../infra/errors.ts';
import { holdOn } from '../billing/seats.ts';
import { moveSession, type Session } from '../identity/sessions.ts';
import type { Services } from '../services.ts';
import { lastOpened, workspacesOf, type MemberWorkspace } from '../workspaces/workspaces.ts';

/** The workspace that a call acts on, once the user's role there and its owner's plan allow the call. */
export async function admit(
  services: Services,
  session: Session,
  request: FastifyRequest,
  { access: least }: Route,
): Promise<MemberWorkspace> {
  const { userId } = session;
  const all = await workspacesOf(services.db, userId);
  if (!all[0]) throw signInRequired();
  // Fixed at the first call, so that nothing done in another session can move it.
  const current = session.currentWorkspaceId ?? all[0].id;
  if (!session.currentWorkspaceId) await moveSession(services.db, session.id, current).catch(unlessDiskFull);
  const named = namedWorkspace(request);
  const wanted = named === LAST_OPENED ? await lastOpened(services.db, userId) : (named ?? current);
  const workspace = all.find(({ id }) => id === wanted);
  // Someone who was just removed from a workspace can still log out, or list their others.
  if (!isRole(least)) return workspace ?? all[0];
  if (!workspace)
    throw new AppError(404, 'no_workspace', 'That workspace was not found, or you are no longer in it.');

  if (!roleAllows(workspace.role, least)) {
    const you = ROLE_WORDS[workspace.role].a;
    throw new AppError(
      403,
      'role',
      `Only ${ROLE_WORDS[least].a} can do this. In ${workspace.name} you are ${you}.`,
    );
  }
  const mayBeHeld = workspace.role !== 'owner' || all.length > 1;
  // What only an owner does includes choosing what stays active.
  const hold =
    mayBeHeld && least !== 'viewer' && least !== 'owner' && (await holdOn(services, userId, workspace));
  if (hold) throw hold;
  return workspace;
}

// Pictures, downloads and redirects cannot send a header, so they name it in the query.
function namedWorkspace({ headers, query }: FastifyRequest): unknown {
  return headers[WORKSPACE_HEADER] ?? (query as { workspace?: unknown }).workspace;
}
