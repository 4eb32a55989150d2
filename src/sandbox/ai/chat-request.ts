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
  get properties() {
    return z.record(z.string(), jsonSchema).optional();
  },
  get items() {
    return jsonSchema.optional();
  },
});
export type JsonSchema = z.infer<typeof jsonSchema>;

// Anthropic's text comes in blocks.
const content = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((blocks) => blocks.map(({ text }) => text).join('')),
]);

export const chatRequest = z.looseObject({
  model: z.string().max(200),
  messages: z.array(z.object({ role: z.string(), content })).min(1),
  temperature: z.number().min(0).max(2).optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  reasoning_effort: z.string().optional(),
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

export const tokensIn = (text: string) => Math.ceil(text.length / 4);
