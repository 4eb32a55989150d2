import { admin } from '../../src/cli/admin.ts';
import { sendDueMail } from '../../src/server/features/notifications/worker.ts';

/** Runs `chapisha admin` beside the running test server. */
export const runAdmin = (app, ...words: string[]) => admin(app.services, words);

export async function newOperator(app) {
  const user = await app.newUser();
  await runAdmin(app, 'grant', user.username);
  return user;
}

/** Sends what is queued, and gives what one address has received, oldest first. */
export async function mailTo(app, address: string) {
  await sendDueMail(app.services);
  return (await app.sandbox.send('mail')).filter(({ to }) => to === address);
}
