import { mayChange } from '../../../domain/posts/approval.ts';
import type { MemberRole } from '../../../domain/team/roles.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { memberships } from '../workspaces/tables.ts';
import { membership } from '../workspaces/workspaces.ts';

/** Who saves or changes a post. A caller is one. */
export interface Actor {
  userId: string | null;
  role: MemberRole;
  workspace: Workspace;
}

/** For work that goes on after its call. What someone who has since left still saves waits for approval. */
export async function actorNow(db: Db, workspace: Workspace, userId: string | null): Promise<Actor> {
  const [member] = userId ? await db.select().from(memberships).where(membership(workspace.id, userId)) : [];
  return { userId, workspace, role: member?.role ?? 'contributor' };
}

export function requireOwn(actor: Actor, what: string, authorId: string | null): void {
  if (!mayChange(actor, authorId))
    throw new AppError(403, 'not_yours', `A contributor can change only their own ${what}.`);
}
