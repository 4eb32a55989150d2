import type { Received } from '../../../contract/index.ts';
import type { UserActor } from '../../features/access/actor.ts';
import { toProfile } from '../../features/identity/profile.ts';
import { getUser, updateUser } from '../../features/identity/users.ts';
import type { Services } from '../../features/services.ts';
import { isNameTaken } from '../../features/team/names.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { updateWorkspace } from '../../features/workspaces/workspaces.ts';

export function editProfile(
  outer: Services,
  { userId, role, workspace }: UserActor,
  edit: Received<'PUT /api/auth/profile', 'body'>,
) {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db } = services;
    const before = await getUser(db, userId);
    const user = await updateUser(db, userId, {
      ...edit,
      company: edit.company === null ? '' : edit.company,
    });
    // A workspace follows the profile's name until it is given its own.
    const name = user.company || user.fullName;
    const follows = role === 'owner' && workspace.name === (before.company || before.fullName);
    if (follows && !(await isNameTaken(db, userId, name, workspace.id)))
      await updateWorkspace(db, workspace.id, { name });
    return toProfile(services, user, workspace.timeZone);
  });
}
