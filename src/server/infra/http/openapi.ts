import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { messageBody } from '../../../contract/webhook-events.ts';
import { EVENT_WORDS, MESSAGE_TYPES, type MessageType } from '../../../domain/automation/webhooks.ts';
import { packageVersion } from '../paths.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    upload?: string | undefined;
  }
}

export async function documentApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Chapisha API', version: packageVersion() },
      components: {
        securitySchemes: {
          key: { type: 'http', scheme: 'bearer', description: 'A key, made under Profile.' },
          session: { type: 'http', scheme: 'bearer', description: 'The token of a login.' },
        },
      },
    },
    transformObject: (document) => ({
      ...('openapiObject' in document && document.openapiObject),
      webhooks: describeWebhooks(),
    }),
    transform(input) {
      const { schema, url } = jsonSchemaTransform(input);
      const field = input.route.config?.upload;
      if (!field) return { schema, url };
      const files = { type: 'array', items: { type: 'string', format: 'binary' } };
      const body = { type: 'object', required: [field], properties: { [field]: files } };
      return { schema: { ...schema, consumes: ['multipart/form-data'], body }, url };
    },
  });
  await app.register(swaggerUi, {
    routePrefix: '/api/docs',
    theme: { title: 'Chapisha API' },
    // This page alone needs inline styles.
    staticCSP:
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}

function describeWebhooks() {
  const describe = (type: MessageType) => ({
    summary: EVENT_WORDS[type],
    tags: ['Webhooks'],
    requestBody: {
      content: {
        'application/json': { schema: z.toJSONSchema(messageBody(type), { io: 'input' }) as object },
      },
    },
    responses: { '2XX': { description: 'Anything else is tried again.' } },
  });
  return Object.fromEntries(MESSAGE_TYPES.map((type) => [type, { post: describe(type) }]));
}
