import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { guardCalls, readInput } from '../control/guard.ts';
import { drop, hang } from '../core/faults.ts';
import { answerErrorsIn } from '../core/refusal.ts';
import { entryOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { chatRequest, PROVIDERS, type ChatRequest, type Provider } from './chat-request.ts';
import { completion, ENDINGS } from './completion.ts';
import { ERRORS, refusal } from './errors.ts';
import { fillerText, fillerValue } from './filler.ts';
import { modelList } from './models.ts';
import { READERS } from './providers.ts';

const REQUESTS_KEPT = 50;
const BODY_LIMIT = 20 * 1024 * 1024;

const step = z.strictObject({
  text: z.string().max(20_000).optional(),
  ending: z.enum(ENDINGS).optional(),
  error: z.enum(Object.keys(ERRORS)).optional(),
  connection: z.enum(['drop', 'hang']).optional(),
  times: z.int().min(1).default(1),
});
const script = z.strictObject({ provider: z.enum(PROVIDERS), steps: z.array(step).max(100) });

/** Kept in memory only, since prompts hold what users typed. */
interface Conversation {
  steps: z.infer<typeof step>[];
  requests: ChatRequest[];
}

export async function serveAi(app: FastifyInstance, world: World): Promise<void> {
  const conversations = new Map<Provider, Conversation>();
  const conversationOf = (provider: Provider): Conversation => {
    const conversation = conversations.get(provider) ?? { steps: [], requests: [] };
    conversations.set(provider, conversation);
    return conversation;
  };

  await app.register(
    async (controls) => {
      guardCalls(controls, world);
      controls.post('', ({ body }) => {
        const { provider, steps } = readInput(script, body);
        conversations.set(provider, { steps, requests: [] });
        return { success: true };
      });
      controls.get(
        '/:provider',
        ({ params }) => conversationOf(readInput(script.pick({ provider: true }), params).provider).requests,
      );
    },
    { prefix: '/control/ai' },
  );

  for (const provider of PROVIDERS) {
    await app.register(
      async (api) => {
        answerErrorsIn(api, {
          badRequest: (message) => refusal(provider, 400, message),
          notFound: () => refusal(provider, 404, 'There is no such route.'),
          serverError: () => refusal(provider, 500, 'The server had an error.'),
        });
        api.get('/models', (request) => {
          // OpenRouter's list is public.
          if (provider !== 'openrouter') checkKey(provider, request);
          return modelList(provider);
        });
        const path = provider === 'anthropic' ? '/messages' : '/chat/completions';
        api.post(path, { bodyLimit: BODY_LIMIT }, (request, reply) =>
          answer(world, provider, conversationOf(provider), request, reply),
        );
      },
      { prefix: `/ai/${provider}/v1` },
    );
  }
}

function checkKey(provider: Provider, call: FastifyRequest): void {
  const key = String(call.headers[provider === 'anthropic' ? 'x-api-key' : 'authorization'] ?? '');
  if (provider !== 'ollama' && provider !== 'llamacpp' && !/^(Bearer )?sandbox/.test(key))
    throw refusal(provider, 401, `Incorrect API key provided: ${key}`, { code: 'invalid_api_key' });
}

async function answer(
  world: World,
  provider: Provider,
  conversation: Conversation,
  call: FastifyRequest,
  reply: FastifyReply,
) {
  checkKey(provider, call);
  const { data: request, error: invalid } = chatRequest.safeParse(call.body);
  if (!request) throw refusal(provider, 400, z.prettifyError(invalid));
  conversation.requests = [...conversation.requests, request].slice(-REQUESTS_KEPT);
  const reading = READERS[provider](request);

  const [next] = conversation.steps;
  if (next && (next.times -= 1) === 0) conversation.steps.shift();
  const error = entryOf(ERRORS, next?.error ?? '');
  if (error) throw error(provider);
  if (next?.connection === 'hang') return hang(world, reply);
  if (next?.connection === 'drop') return drop(world, reply);

  const seed = randomUUID();
  const filler = reading.schema ? JSON.stringify(fillerValue(reading.schema, seed)) : fillerText(seed);
  return completion({ provider, request, reading, text: next?.text ?? filler, ending: next?.ending });
}
