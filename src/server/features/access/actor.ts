import { mayChange } from '../../../domain/posts/approval.ts';
import type { MemberRole } from '../../../domain/team/roles.ts';
import { SCOPES, type Scope } from '../../../domain/team/scopes.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import { memberships } from '../workspaces/tables.ts';
import { membership, type Workspace } from '../workspaces/workspaces.ts';

/** Who is acting, and in which workspace. Every query starts from it. */
export interface Actor {
  workspace: Workspace;
  /** Null when background work outlives the account that started it. */
  userId: string | null;
  role: MemberRole;
  via: { kind: 'session' } | { kind: 'background' };
  scopes: readonly Scope[];
}

/** An actor whose user is known, as it is in every request. */
export type UserActor = Actor & { userId: string };

/** For work that goes on after its call. What someone who has since left still saves waits for approval. */
export async function actorNow(db: Db, workspace: Workspace, userId: string | null): Promise<Actor> {
  const [member] = userId ? await db.select().from(memberships).where(membership(workspace.id, userId)) : [];
  return backgroundActor(workspace, userId, member?.role ?? 'contributor');
}

export function backgroundActor(workspace: Workspace, userId: string | null, role: MemberRole): Actor {
  return { workspace, userId, role, via: { kind: 'background' }, scopes: SCOPES };
}

export function requireOwn(actor: Actor, what: string, authorId: string | null): void {
  if (!mayChange(actor, authorId))
    throw new AppError(403, 'not_yours', `A contributor can change only their own ${what}.`);
}
