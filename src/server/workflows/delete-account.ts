import { forgetDeletedPayers } from '../features/billing/records.ts';
import { lockSeats } from '../features/billing/seats.ts';
import { confirmPassword } from '../features/identity/log-in.ts';
import { deleteUser, getUser } from '../features/identity/users.ts';
import { queueMail } from '../features/notifications/mail.ts';
import { inTransaction, type Services } from '../features/services.ts';
import { ownedWorkspaces } from '../features/workspaces/workspaces.ts';
import type { Caller } from '../infra/http/handlers.ts';
import { clearAway, eraseWorkspace } from './team/own-workspaces.ts';

/** Takes the workspaces that the user owns. What they wrote in other people's stays there. */
export async function deleteAccount(outer: Services, { userId }: Caller, password: string): Promise<void> {
  const user = await getUser(outer.db, userId);
  await confirmPassword(outer, user, password);

  const dropped = await inTransaction(outer, async (services) => {
    await lockSeats(services.db, userId);
    const erased = [];
    for (const { id } of await ownedWorkspaces(services.db, userId))
      erased.push(await eraseWorkspace(services, id));
    await deleteUser(services.db, userId);
    await forgetDeletedPayers(services);
    await queueMail(services, {
      to: user.email,
      subject: 'Your Chapisha account is deleted',
      text: 'Your account, posts and files are deleted, and nothing more will be published. Posts that already went out stay on their networks.',
    });
    return erased;
  });
  await Promise.all(dropped.map((workspace) => clearAway(outer, workspace)));
}
