import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { randomToken } from '../server/infra/tokens.ts';
import type { CommandContext } from './open-services.ts';

/** Serves the simulators under /sandbox, and gives the key to their inbox and controls. */
export async function mountSandbox(
  app: FastifyInstance,
  { config, clock }: CommandContext,
  mayFetch: (url: URL) => boolean,
): Promise<string> {
  const { sandbox } = await import('../sandbox/index.ts');
  const controlKey = randomToken();
  await app.register(sandbox, {
    prefix: '/sandbox',
    dataDir: join(config.DATA_DIR, 'sandbox'),
    controlKey,
    now: clock,
    mayFetch,
  });
  return controlKey;
}
