import cookie from '@fastify/cookie';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { MINUTE } from '../../../domain/time/durations.ts';
import type { Config } from '../config.ts';
import { codeOf, rootMessage, SetupError } from '../errors.ts';
import { answerError, MAX_BODY_BYTES } from './answer-error.ts';

export function createServer(config: Config, log: FastifyBaseLogger): FastifyInstance {
  const app = instantiate(config, log);
  void app.register(cookie);
  app.setErrorHandler(answerError);
  // A connection that is busy when the server stops would otherwise be kept alive for over a minute.
  app.addHook('preClose', async () => {
    const closing = setInterval(() => app.server.closeIdleConnections(), 100).unref();
    app.server.once('close', () => clearInterval(closing));
  });
  // Addresses can hold codes and tokens, so only the route's pattern is logged.
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    log.debug(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      'Answered',
    );
  });
  return app;
}

function instantiate(config: Config, log: FastifyBaseLogger): FastifyInstance {
  try {
    return Fastify({
      // Fastify's own info lines quote addresses.
      loggerInstance: log.child({}, { level: log.level === 'silent' ? 'silent' : 'error' }),
      trustProxy: config.TRUST_PROXY,
      bodyLimit: MAX_BODY_BYTES,
      connectionTimeout: 15 * MINUTE,
      routerOptions: { maxParamLength: 500 },
      frameworkErrors: (error, request, reply) => void answerError(error, request, reply),
    });
  } catch (error) {
    throw new SetupError(
      `TRUST_PROXY must list addresses or ranges, separated by commas: ${rootMessage(error)}`,
    );
  }
}

export async function listen(app: FastifyInstance, { HOST, PORT }: Config): Promise<number> {
  await app.ready();
  try {
    await app.listen({ host: HOST, port: PORT });
  } catch (error) {
    throw new SetupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${PORT} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${HOST} and PORT ${PORT}: ${rootMessage(error)}`,
    );
  }
  const address = app.server.address();
  return typeof address === 'object' && address ? address.port : PORT;
}
