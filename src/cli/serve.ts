import { networkInterfaces } from 'node:os';
import { settleFirstOperator } from '../server/features/identity/operators/first-operator.ts';
import { withCleanup } from '../server/infra/cleanup.ts';
import { sandboxIsOn, type Config } from '../server/infra/config.ts';
import { localOrigin } from '../server/infra/http/origins.ts';
import { answerLocalCalls } from '../server/infra/local-socket.ts';
import { localCommands } from './local-commands.ts';
import { mountSandbox } from './mount-sandbox.ts';
import { openServices, type OpenServices, type CommandContext } from './open-services.ts';

export function serve(context: CommandContext, options: { worker: boolean }) {
  const { config, log } = context;
  return withCleanup(async (onStop) => {
    let port = config.PORT;
    const ownOrigin = () => localOrigin(config.HOST, port);
    const hasSandbox = sandboxIsOn(config) && !config.SANDBOX_URL;
    // The web server is loaded and set up while the embedded database opens in its own thread.
    const opening = openServices(context, ownOrigin, onStop);
    const settingUp = setUpServer(context, opening, hasSandbox);
    // Both end before either's failure is thrown, so that whatever did start is stopped.
    await Promise.allSettled([opening, settingUp]);
    const services = await opening;
    const { app, listen, startWorker } = await settingUp;

    await settleFirstOperator(services);
    onStop(await answerLocalCalls(config.DATA_DIR, localCommands(services), log));
    onStop(() => app.close());
    const sandboxKey = hasSandbox
      ? await mountSandbox(app, context, (url) => url.origin === ownOrigin())
      : undefined;
    port = await listen(app, config);
    await services.downloads.resume();

    // Started last so that it stops first: its calls in flight may still need the server.
    if (options.worker) onStop((await startWorker(services)).stop);
    return { services, origin: ownOrigin(), greeting: describeAddresses(config, port, sandboxKey) };
  });
}

async function setUpServer(
  { config, log }: CommandContext,
  opening: Promise<OpenServices>,
  hasSandbox: boolean,
) {
  const [{ createServer, listen }, { apiOf, product }, { startWorker }] = await Promise.all([
    import('../server/infra/http/create-server.ts'),
    import('../server/product.ts'),
    import('../server/worker.ts'),
    hasSandbox && import('../sandbox/index.ts'),
  ]);
  const app = createServer(config, log);
  const api = opening.then(apiOf);
  await Promise.all([api, app.register(product, { config, api })]);
  return { app, listen, startWorker };
}

function describeAddresses(config: Config, port: number, sandboxKey: string | undefined): string {
  const origin = config.PUBLIC_URL ?? localOrigin(config.HOST, port);
  const onLan = ['0.0.0.0', '::'].includes(config.HOST) && !config.PUBLIC_URL;
  const lanAddresses = Object.values(onLan ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [
    `Chapisha is running at ${origin}`,
    ...lanAddresses.map(({ address }) => `From a phone on this network: http://${address}:${port}`),
    ...(sandboxKey
      ? [
          `Services without credentials are simulated at ${origin}/sandbox`,
          `Key to its inbox and controls from other devices: ${sandboxKey}`,
        ]
      : []),
  ].join('\n');
}
