import type { LanguageModel } from 'ai';
import { SECOND } from '../../../domain/time.ts';
import type { Config } from '../../infra/config.ts';
import { SetupError } from '../../infra/errors.ts';
import { PRESETS } from './presets.ts';

// Generous, because hidden reasoning counts against it.
const MAX_OUTPUT_TOKENS = 2000;

export interface TextModel {
  name: string;
  /** `whole` is false when the answer was cut off or filtered. Throws `ModelDown` when there is no answer. */
  complete: (prompt: { system: string; user: string }) => Promise<{ text: string; whole: boolean }>;
}

/** Its message completes "The AI model ...", and holds no secret. */
export class ModelDown extends Error {}

/** The model in the settings, if any. Nothing is called until a post is asked for. */
export function createTextModel(config: Config): TextModel | undefined {
  const provider = config.AI_PROVIDER ?? (config.AI_BASE_URL ? 'custom' : undefined);
  if (!provider) {
    if (config.AI_MODEL) throw new SetupError('AI_MODEL needs AI_PROVIDER or AI_BASE_URL beside it.');
    return undefined;
  }
  const preset = PRESETS[provider];
  const baseURL = config.AI_BASE_URL ?? preset.baseUrl;
  const apiKey = config.AI_API_KEY;
  // A server that holds one model takes any name for it.
  const name = config.AI_MODEL ?? (preset.baseUrl ? undefined : 'default');
  if (!baseURL) throw new SetupError(`AI_PROVIDER ${provider} needs AI_BASE_URL.`);
  if (!name) throw new SetupError(`AI_PROVIDER ${provider} needs AI_MODEL.`);
  if (preset.needsKey && !apiKey) throw new SetupError(`AI_PROVIDER ${provider} needs AI_API_KEY.`);

  // The SDK is large, so an install without a model never loads it.
  const load = async (): Promise<LanguageModel> => {
    if (provider === 'anthropic')
      return (await import('@ai-sdk/anthropic')).createAnthropic({ baseURL, apiKey })(name);
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const transformRequestBody = ({ max_tokens, ...body }: Record<string, unknown>) => ({
      ...body,
      [preset.tokenCap ?? 'max_tokens']: max_tokens,
    });
    return createOpenAICompatible({ name: provider, baseURL, apiKey, transformRequestBody })(name);
  };

  return {
    name,
    async complete({ system, user }) {
      const { generateText } = await import('ai');
      try {
        const { text, finishReason } = await generateText({
          model: await load(),
          system,
          prompt: user,
          temperature: preset.temperature,
          maxOutputTokens: MAX_OUTPUT_TOKENS,
          maxRetries: 1,
          abortSignal: AbortSignal.timeout(config.AI_TIMEOUT_SECONDS * SECOND),
        });
        return { text, whole: finishReason !== 'length' && finishReason !== 'content-filter' };
      } catch (error) {
        throw new ModelDown(await explain(error));
      }
    },
  };
}

// Providers quote the key in some of their errors, so their words are never passed on.
async function explain(error: unknown): Promise<string> {
  const { APICallError, RetryError } = await import('ai');
  const last = RetryError.isInstance(error) ? error.lastError : error;
  if (last instanceof Error && ['TimeoutError', 'AbortError'].includes(last.name))
    return 'took too long to answer';
  const status = APICallError.isInstance(last) ? last.statusCode : undefined;
  if (status === undefined) return 'could not be reached';
  if (status === 401 || status === 403) return 'refused the key in AI_API_KEY';
  if (status === 404) return 'was not found; check AI_MODEL and AI_BASE_URL';
  if (status === 402 || status === 429) return 'is over its limit or out of credit';
  return status < 300 ? 'gave an answer that could not be read' : `failed (status ${status})`;
}
