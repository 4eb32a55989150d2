import { z } from 'zod';
import { LANGUAGES } from '../../../domain/brand/brand.ts';
import { AI_PROVIDERS } from '../../../domain/site/ai-providers.ts';
import { oneOf, origin, text, webAddress, wholeNumber } from './kinds.ts';

const fromZeroToTwo = 'must be a number from 0 to 2';

export const aiSettings = {
  AI_PROVIDER: oneOf(AI_PROVIDERS).optional(),
  AI_BASE_URL: webAddress.optional(),
  AI_MODEL: text,
  AI_API_KEY: text,
  // What the model is trusted to write, such as `en,sw`.
  AI_LANGUAGES: z
    .string()
    .transform((list) => list.split(',').map((code) => code.trim()))
    .refine(
      (codes) => codes.every((code) => LANGUAGES.some((known) => known === code)),
      `must be a list of: ${LANGUAGES.join(', ')}`,
    )
    .transform((codes) => LANGUAGES.filter((known) => codes.includes(known)))
    .optional(),
  // These three replace the first provider's preset.
  AI_TEMPERATURE: z.coerce.number(fromZeroToTwo).min(0, fromZeroToTwo).max(2, fromZeroToTwo).optional(),
  AI_REASONING_EFFORT: oneOf([
    'none',
    'minimal',
    'low',
    'medium',
    'high',
    'xhigh',
    'max',
    'default',
  ]).optional(),
  AI_CONCURRENCY: wholeNumber(1, 64).optional(),
  // The longest wait for one answer; by default 60, and 300 for a model on your own machine.
  AI_TIMEOUT_SECONDS: wholeNumber(1, 600).optional(),
  // Further tries after a failure that may pass.
  AI_RETRIES: wholeNumber(0, 10).default(2),
  // Where built-in models are downloaded from.
  AI_HUB_URL: origin.default('https://huggingface.co'),
  // A second provider, asked when the first gives no answer.
  AI_FALLBACK_PROVIDER: oneOf(AI_PROVIDERS).optional(),
  AI_FALLBACK_BASE_URL: webAddress.optional(),
  AI_FALLBACK_MODEL: text,
  AI_FALLBACK_API_KEY: text,
};
