import { withCleanup } from '../server/infra/cleanup.ts';
import { SetupError } from '../server/infra/errors.ts';
import { localOrigin } from '../server/infra/http/origins.ts';
import { startWorker } from '../server/worker.ts';
import { openServices, type CommandContext } from './open-services.ts';

export function work(context: CommandContext) {
  const { DATABASE_URL, HOST, PORT } = context.config;
  if (!DATABASE_URL)
    throw new SetupError('A separate worker needs DATABASE_URL: the embedded database serves one process.');
  return withCleanup(async (onStop) => {
    const services = await openServices(context, () => localOrigin(HOST, PORT), onStop);
    onStop((await startWorker(services)).stop);
    return { greeting: 'The Chapisha worker is running.' };
  });
}
