import type { Db } from '../../infra/db/database.ts';
import { moveSession, type Session } from '../identity/sessions.ts';
import { joinedWorkspace, markOpened, type MemberWorkspace } from '../workspaces/workspaces.ts';

/** Makes a workspace the one that this session acts on, and the one in which a new browser starts. */
export async function openWorkspace(db: Db, session: Session, id: string): Promise<MemberWorkspace> {
  const workspace = await joinedWorkspace(db, session.userId, id);
  await markOpened(db, session.userId, workspace.id);
  await moveSession(db, session.id, workspace.id);
  return workspace;
}
