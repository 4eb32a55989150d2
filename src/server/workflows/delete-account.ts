import { forgetDeletedPayers } from '../features/billing/records.ts';
import { lockChannels } from '../features/channels/channels.ts';
import { revokeChannels } from '../features/channels/revoke-channels.ts';
import { confirmPassword } from '../features/identity/log-in.ts';
import { deleteUser, getUser } from '../features/identity/users.ts';
import { queueMail } from '../features/notifications/mail.ts';
import { inTransaction, type Services } from '../features/services.ts';
import { deleteWorkspace } from '../features/workspaces/workspaces.ts';
import type { Caller } from '../infra/http/handlers.ts';

/** The rows go first and together: a job whose delivery is gone sends nothing. */
export async function deleteAccount(
  outer: Services,
  { userId, workspace }: Caller,
  password: string,
): Promise<void> {
  const user = await getUser(outer.db, userId);
  await confirmPassword(outer, user, password);

  const dropped = await inTransaction(outer, async (services) => {
    const { connected } = await lockChannels(services.db, workspace.id, 'change');
    await deleteWorkspace(services.db, workspace.id);
    await deleteUser(services.db, userId);
    await forgetDeletedPayers(services);
    await queueMail(services, {
      to: user.email,
      subject: 'Your Chapisha account is deleted',
      text: 'Your account, posts and files are deleted, and nothing more will be published. Posts that already went out stay on their networks.',
    });
    return connected;
  });
  await Promise.all([
    revokeChannels(outer, dropped),
    outer.storage.removeFolder(workspace.id).catch((error: unknown) => {
      outer.log.error({ err: error, folder: workspace.id }, "A deleted account's files could not be removed");
    }),
  ]);
}
