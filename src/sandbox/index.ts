import { EventEmitter, setMaxListeners } from 'node:events';
import type { FastifyInstance, FastifyPluginAsync } from 'fastify';
import { serveImages } from './ai/images.ts';
import { serveAi } from './ai/index.ts';
import { serveControls } from './control/index.ts';
import { openComments } from './core/comment-store.ts';
import { openJournal } from './core/journal.ts';
import { delayAnswersIn } from './core/latency.ts';
import { openMessages } from './core/message-store.ts';
import { openPosts } from './core/posts.ts';
import { answerErrorsIn } from './core/refusal.ts';
import { acceptForms } from './core/request.ts';
import type { World } from './core/world.ts';
import { serveMail } from './mail/index.ts';
import { serveDaraja } from './mpesa/api.ts';
import { servePhone } from './mpesa/phone.ts';
import { SIMULATORS } from './networks/simulators.ts';
import { serveFiles } from './pages/files.ts';
import { serveHome } from './pages/home.ts';
import { CONTENT_SECURITY_POLICY, pageErrors } from './pages/layout.ts';
import { serveVisitorPages } from './pages/visitors.ts';
import { servePaystackApi } from './paystack/api.ts';
import { serveCheckout } from './paystack/checkout.ts';
import { servePush } from './push/index.ts';
import { letVisitorsIn } from './visitors/index.ts';

type SandboxOptions = {
  dataDir: string;
  controlKey: string;
  now: () => Date;
  /** Asked before any URL that a caller supplied is fetched. */
  mayFetch: (url: URL) => boolean;
};

const HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Simulators of the outside services, their pages and their controls. */
export const sandbox: FastifyPluginAsync<SandboxOptions> = async (app, options) => {
  const world = openWorld(app, options);
  answerErrorsIn(app, pageErrors(world));
  app.addHook('onRequest', async (_request, reply) => void reply.headers(HEADERS));
  letVisitorsIn(app, world);

  serveHome(app, world);
  serveFiles(app, world);
  await app.register(async (controls) => serveControls(controls, world), { prefix: '/control' });
  await app.register(async (services) => {
    delayAnswersIn(services, world);
    await serveMail(services, world);
    await services.register(async (push) => servePush(push, world), { prefix: '/push' });
    await serveAi(services, world);
    await serveImages(services, world);
    await services.register(async (vendors) => {
      await acceptForms(vendors);
      serveVisitorPages(vendors, world);
      for (const serveNetwork of SIMULATORS) await serveNetwork(vendors, world);
      await vendors.register(async (api) => serveDaraja(api, world), { prefix: '/mpesa/api' });
      await vendors.register(async (site) => servePhone(site, world), { prefix: '/mpesa' });
      await vendors.register(async (api) => servePaystackApi(api, world), { prefix: '/paystack/api' });
      await vendors.register(async (site) => serveCheckout(site, world), { prefix: '/paystack' });
    });
  });
};

function openWorld(app: FastifyInstance, { dataDir, controlKey, now, mayFetch }: SandboxOptions): World {
  const journal = openJournal(dataDir);
  const events: World['events'] = new EventEmitter();
  const posts = openPosts(journal, (post) => events.emit('post', post));
  const closer = new AbortController();
  // Every delayed or hanging answer listens to it.
  setMaxListeners(0, closer.signal);
  app.addHook('preClose', async () => closer.abort());
  app.addHook('onClose', async () => journal.close());
  return {
    root: app.prefix,
    dataDir,
    controlKey,
    now: () => now().getTime(),
    mayFetch,
    journal,
    posts,
    comments: openComments(journal, posts),
    messages: openMessages(journal),
    events,
    turns: new Map(),
    closing: closer.signal,
  };
}
