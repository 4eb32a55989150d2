import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { guardCalls, readInput } from '../control/guard.ts';
import { sha256 } from '../core/credentials.ts';
import { drop } from '../core/faults.ts';
import { answerErrorsIn } from '../core/refusal.ts';
import { entryOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { refusal } from './errors.ts';

const FAILURES = {
  blocked: () => refusal('openai', 400, 'The safety system refused this.', { code: 'moderation_blocked' }),
  'rate-limit': () => refusal('openai', 429, 'Too many images a minute.', { code: 'rate_limit_exceeded' }),
  'no-credit': () => refusal('openai', 429, 'The quota is used up.', { code: 'insufficient_quota' }),
  'server-error': () => refusal('openai', 500, 'The server had an error.'),
};

const script = z.strictObject({
  faults: z.array(z.enum([...Object.keys(FAILURES), 'drop', 'garbage'])).max(100),
});

// Strict, so `response_format` and `style` are refused as they are by the real one.
const imageRequest = z.strictObject({
  model: z.string(),
  prompt: z.string().min(1).max(32_000),
  n: z.int().min(1).max(10).default(1),
  size: z
    .string()
    .default('auto')
    .transform((size) => (size === 'auto' ? [1024, 1024] : size.split('x').map(Number)))
    .pipe(z.tuple([z.int().multipleOf(16), z.int().multipleOf(16)]))
    .refine(([w, h]) => w > 0 && w <= 3 * h && h <= 3 * w && w * h <= 3840 * 2160, 'Invalid size.'),
  quality: z.enum(['low', 'medium', 'high', 'auto']).optional(),
  output_format: z.enum(['png', 'jpeg', 'webp']).default('png'),
  output_compression: z.int().min(0).max(100).optional(),
  background: z.string().optional(),
  moderation: z.enum(['auto', 'low']).optional(),
});

/** OpenAI's image route. Whatever is asked for, it draws hills in colours that follow from the prompt. */
export async function serveImages(app: FastifyInstance, world: World): Promise<void> {
  let faults: string[] = [];
  await app.register(
    async (controls) => {
      guardCalls(controls, world);
      controls.post('', ({ body }) => {
        ({ faults } = readInput(script, body));
        return { success: true };
      });
    },
    { prefix: '/control/images' },
  );

  await app.register(
    async (api) => {
      answerErrorsIn(api, {
        badRequest: (message) => refusal('openai', 400, message),
        notFound: () => refusal('openai', 404, 'There is no such route.'),
        serverError: FAILURES['server-error'],
      });
      api.post('/generations', async ({ headers, body }, reply) => {
        const key = headers.authorization ?? '';
        if (!key.startsWith('Bearer sandbox'))
          throw refusal('openai', 401, `Incorrect API key provided: ${key}`, { code: 'invalid_api_key' });
        const { data: request, error } = imageRequest.safeParse(body);
        if (!request) throw refusal('openai', 400, z.prettifyError(error));
        if (!request.model.startsWith('gpt-image-2'))
          throw refusal('openai', 404, 'The model does not exist.', { code: 'model_not_found' });

        const fault = faults.shift();
        const failure = entryOf(FAILURES, fault ?? '');
        if (failure) throw failure();
        if (fault === 'drop') return drop(world, reply);
        const picture = fault === 'garbage' ? Buffer.from('no picture') : await drawHills(request);
        const data = Array.from({ length: request.n }, () => ({ b64_json: picture.toString('base64') }));
        return { created: Math.floor(world.now() / 1000), data };
      });
    },
    { prefix: '/ai/openai/v1/images' },
  );
}

async function drawHills({ prompt, size: [width, height], output_format }: z.output<typeof imageRequest>) {
  const { default: sharp } = await import('sharp');
  const hue = sha256(prompt).readUInt16BE(0) % 360;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
    <rect width="100" height="100" fill="hsl(${hue},70%,82%)"/><circle cx="62" cy="42" r="14" fill="#fff6d8"/>
    <path d="M0 62Q25 38 55 58T100 52V100H0Z" fill="hsl(${hue},40%,52%)"/>
    <path d="M0 72Q35 88 65 70T100 74V100H0Z" fill="hsl(${hue},45%,30%)"/>
  </svg>`;
  return sharp(Buffer.from(svg)).toFormat(output_format).toBuffer();
}
