import type { MemberRole } from '../../../domain/team/roles.ts';
import { SCOPES, type Scope } from '../../../domain/team/scopes.ts';
import type { Db } from '../../infra/db/database.ts';
import { findMember } from '../workspaces/memberships.ts';
import { type Workspace } from '../workspaces/workspaces.ts';

/** Who is acting, and in which workspace. Every query starts from it. */
export interface Actor {
  workspace: Workspace;
  /** Null for a client with a review link, and for background work that no existing user started. */
  userId: string | null;
  role: MemberRole;
  via:
    | { kind: 'session' }
    | { kind: 'key'; id: string; name: string }
    | { kind: 'background'; keyName?: string | null }
    | { kind: 'review-link'; linkId: string; reviewer: string };
  scopes: readonly Scope[];
}

/** The actor of a call to the API, who is always a member of the workspace. */
export interface UserActor extends Actor {
  userId: string;
  /** The user is in no other workspace. */
  isOnlyWorkspace: boolean;
}

export type KeyActor = UserActor & { via: { kind: 'key' } };

/** The key that is acting, or that began the work. It is kept by name, so that history outlives the key. */
export function keyNameOf({ via }: Actor): string | null {
  if (via.kind === 'key') return via.name;
  return via.kind === 'background' ? (via.keyName ?? null) : null;
}

/**
 * The actor of work that goes on after its request, with the role that the user has now. Someone who has
 * left counts as a contributor, so that what is still saved for them waits for approval.
 */
export async function actorNow(db: Db, workspace: Workspace, userId: string | null): Promise<Actor> {
  const member = userId ? await findMember(db, workspace.id, userId) : undefined;
  return backgroundActor(workspace, userId, member?.role ?? 'contributor');
}

/** It has every scope, so a route that starts work which may publish must itself ask for `publish`. */
export function backgroundActor(workspace: Workspace, userId: string | null, role: MemberRole): Actor {
  return { workspace, userId, role, via: { kind: 'background' }, scopes: SCOPES };
}
