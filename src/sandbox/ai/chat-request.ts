import { z } from 'zod';

export const PROVIDERS = [
  'openai',
  'anthropic',
  'gemini',
  'groq',
  'openrouter',
  'ollama',
  'llamacpp',
] as const;
export type Provider = (typeof PROVIDERS)[number];

export const jsonSchema = z.looseObject({
  type: z.unknown().optional(),
  required: z.array(z.string()).optional(),
  additionalProperties: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  $ref: z.string().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: z.int().min(0).max(10_000).optional(),
  maxLength: z.int().min(0).optional(),
  minItems: z.int().min(0).optional(),
  maxItems: z.int().min(0).optional(),
  get anyOf() {
    return z.array(jsonSchema).optional();
  },
  get oneOf() {
    return z.array(jsonSchema).optional();
  },
  get $defs() {
    return z.record(z.string(), jsonSchema).optional();
  },
  get properties() {
    return z.record(z.string(), jsonSchema).optional();
  },
  get items() {
    return jsonSchema.optional();
  },
});
export type JsonSchema = z.infer<typeof jsonSchema>;

const part = z.union([
  z.object({ text: z.string() }),
  z.object({ type: z.literal('image_url'), image_url: z.object({ url: z.string() }) }),
  z.object({ type: z.literal('image'), source: z.object({ media_type: z.string(), data: z.string() }) }),
]);

/** A message's text, and a count of its images, which are not kept. */
const message = z
  .object({ role: z.string(), content: z.union([z.string().transform((text) => [{ text }]), z.array(part)]) })
  .transform(({ role, content }) => {
    const texts = content.flatMap((one) => ('text' in one ? [one.text] : []));
    return { role, content: texts.join(''), images: content.length - texts.length };
  });

export const chatRequest = z.looseObject({
  model: z.string().max(200),
  messages: z.array(message).min(1),
  temperature: z.number().min(0).max(2).optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  reasoning_effort: z.string().optional(),
  output_config: z
    .object({
      effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).optional(),
      format: z.object({ type: z.literal('json_schema'), schema: jsonSchema }).optional(),
    })
    .optional(),
  stream: z.literal(false, 'The sandbox does not stream').optional(),
  provider: z.object({ require_parameters: z.boolean().optional() }).optional(),
  response_format: z
    .object({
      type: z.string(),
      json_schema: z
        .object({ name: z.string().optional(), strict: z.boolean().optional(), schema: jsonSchema })
        .optional(),
    })
    .optional(),
});
export type ChatRequest = z.infer<typeof chatRequest>;

export const promptOf = ({ messages }: ChatRequest) => messages.map((message) => message.content).join('\n');

export const imagesIn = ({ messages }: ChatRequest) => messages.reduce((sum, { images }) => sum + images, 0);

export const tokensIn = (text: string) => Math.ceil(text.length / 4);
