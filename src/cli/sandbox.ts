import { withCleanup } from '../server/infra/cleanup.ts';
import { createServer, listen } from '../server/infra/http/create-server.ts';
import { localOrigin } from '../server/infra/http/origins.ts';
import { mountSandbox } from './mount-sandbox.ts';
import type { CommandContext } from './open-services.ts';

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];
const OWN_PATHS = ['/m/', '/api/billing/phone-result/', '/api/billing/paystack/webhook'];

/** The simulators alone, for servers whose SANDBOX_URL points here. */
export function serveSandbox(context: CommandContext) {
  const { config, log } = context;
  return withCleanup(async (onStop) => {
    const app = createServer(config, log);
    onStop(() => app.close());
    // The sandbox may fetch only Chapisha's image links and payment callbacks, so it cannot be used as a proxy.
    const mayFetch = (url: URL) =>
      OWN_PATHS.some((path) => url.pathname.startsWith(path)) &&
      (url.origin === config.PUBLIC_URL || LOOPBACK_HOSTS.includes(url.hostname));
    const key = await mountSandbox(app, context, mayFetch);
    const origin = localOrigin(config.HOST, await listen(app, config));
    return {
      origin,
      greeting: `The sandbox is running at ${origin}/sandbox\nKey to its inbox and controls from other devices: ${key}`,
    };
  });
}
