import { admin } from '../../src/cli/admin.ts';

/** Runs `chapisha admin` beside the running test server. */
export const runAdmin = (app, ...words: string[]) => admin(app.services, words);

export async function newOperator(app) {
  const user = await app.newUser();
  await runAdmin(app, 'grant', user.username);
  return user;
}
