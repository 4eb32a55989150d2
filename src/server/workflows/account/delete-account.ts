import type { UserActor } from '../../features/access/actor.ts';
import { forgetDeletedPayers } from '../../features/billing/forget-deleted-payers.ts';
import { mustConfirmEmail } from '../../features/identity/email-state.ts';
import { confirmPassword } from '../../features/identity/log-in.ts';
import { deleteUser, getUser } from '../../features/identity/users.ts';
import { queueMail } from '../../features/mail/mail.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { leaveWorkspace } from '../../features/team/members.ts';
import { revokeTokensAndRemoveFiles, eraseWorkspace } from '../../features/team/own-workspaces.ts';
import { lockTeamsOf } from '../../features/team/tell-team.ts';
import { workspacesOf } from '../../features/workspaces/workspaces.ts';

/** Also deletes the workspaces that the user owns. What they wrote in other people's stays there. */
export async function deleteAccount(outer: Services, actor: UserActor, password: string): Promise<void> {
  const { userId } = actor;
  const user = await getUser(outer.db, userId);
  await confirmPassword(outer, user, password);

  const dropped = await inTransaction(outer, async (services) => {
    await lockTeamsOf(services.db, userId);
    const erased = [];
    for (const workspace of await workspacesOf(services.db, userId)) {
      if (workspace.role === 'owner') erased.push(await eraseWorkspace(services, userId, workspace.id));
      else await leaveWorkspace(services, actor, workspace.id);
    }
    await deleteUser(services.db, userId);
    await forgetDeletedPayers(services);
    if (mustConfirmEmail(services.config, user)) return erased;
    await queueMail(services, {
      to: user.email,
      subject: 'Your Chapisha account is deleted',
      text: 'Your account, posts and files are deleted, and nothing more will be published. Posts that already went out stay on their networks.',
    });
    return erased;
  });
  await Promise.all(dropped.map((workspace) => revokeTokensAndRemoveFiles(outer, workspace)));
}
