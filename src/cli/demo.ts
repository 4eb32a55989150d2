import { OWNER } from './demo/business.ts';
import { prepareInstall } from './demo/folder.ts';
import { seed } from './demo/seed.ts';
import type { CommandContext } from './open-services.ts';
import { serve } from './serve.ts';

/** The product on a folder of its own, filled on the first start with a fictional business. */
export async function serveDemo(context: CommandContext) {
  const { config } = context;
  const inFolder = (DATA_DIR: string) => ({ ...context, config: { ...config, DATA_DIR } });
  const install = await prepareInstall(config.DATA_DIR, (folder) => {
    console.log('Publishing two months of sample posts to the sandbox. This happens once.');
    return seed(inFolder(folder));
  });

  const server = await serve(inFolder(install), { worker: true });
  const greeting = [
    server.greeting,
    '',
    `${OWNER.company} is fictional, and its figures are simulated. Log in with:`,
    `  Username: ${OWNER.username}`,
    `  Password: ${OWNER.password}`,
    `To start afresh, delete ${config.DATA_DIR}`,
  ];
  return { ...server, greeting: greeting.join('\n') };
}
