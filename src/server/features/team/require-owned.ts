import type { Db } from '../../infra/db/database.ts';
import { AppError, notFound } from '../../infra/errors.ts';
import { workspacesOf, type MemberWorkspace } from '../workspaces/workspaces.ts';

/** These workspaces, each once and in the order given. It refuses unless the user owns them all. */
export async function requireOwned(db: Db, userId: string, ids: string[]): Promise<MemberWorkspace[]> {
  const joined = await workspacesOf(db, userId);
  return [...new Set(ids)].map((id) => {
    const workspace = joined.find((one) => one.id === id);
    if (!workspace) throw notFound('That workspace');
    if (workspace.role !== 'owner')
      throw new AppError(403, 'role', `Only the owner of ${workspace.name} can do this.`);
    return workspace;
  });
}
