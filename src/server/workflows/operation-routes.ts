import { scrapeMetrics } from '../features/publishing/scrape.ts';
import type { Services } from '../features/services.ts';
import { AppError, notFound } from '../infra/errors.ts';
import type { Handlers } from '../infra/http/handlers.ts';
import { sameToken } from '../infra/tokens.ts';

export const operationHandlers = (services: Services) =>
  ({
    async 'GET /api/metrics'({ request, reply }) {
      const { METRICS_TOKEN } = services.config;
      if (!METRICS_TOKEN) throw notFound('That address');
      if (!sameToken(request.headers.authorization ?? '', `Bearer ${METRICS_TOKEN}`))
        throw new AppError(401, 'bad_metrics_token', 'Send METRICS_TOKEN as a bearer token.');
      const { contentType, text } = await scrapeMetrics(services);
      return reply.type(contentType).send(text);
    },
  }) satisfies Partial<Handlers>;
