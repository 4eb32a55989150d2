import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';

export async function addSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  // Browsers ignore or complain about these over plain HTTP, which a trial on the LAN uses.
  const onlyHttps = config.PUBLIC_URL?.startsWith('https:') ?? false;
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'blob:', 'data:'],
        mediaSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: onlyHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: onlyHttps,
    originAgentCluster: onlyHttps,
  });
  app.addHook('onRequest', async (request, reply) => {
    // An assistant opens this page in a popup, and takes losing touch with it for a cancellation.
    if (request.routeOptions.url === '/oauth/authorize')
      reply.header('cross-origin-opener-policy', 'unsafe-none');
    reply.header('permissions-policy', 'camera=(), microphone=(), geolocation=(), payment=(), usb=()');
  });
}
