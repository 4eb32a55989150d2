import type { LanguageModel } from 'ai';
import { z } from 'zod';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Clock } from '../../infra/clock.ts';
import { parseJson } from '../networks/call-network.ts';
import { imagesOf, requestFields, temperatureOf } from './dialect.ts';
import type { Endpoint } from './endpoint.ts';
import { readFailure, type Failure } from './failure.ts';
import type { Dialect } from './presets.ts';
import type { Prompt, Usage } from './prompt.ts';

export interface Call {
  endpoint: Endpoint;
  dialect: Dialect;
  prompt: Prompt;
  cap: number;
  clock: Clock;
}

export interface Reply {
  text: string;
  ending: 'complete' | 'cut-off' | 'refused';
  usage: Usage;
}

// What the SDK does not pass on.
const extras = z.object({
  error: z.object({}).nullish(),
  choices: z.array(z.object({ message: z.object({ refusal: z.string().nullish() }) })).optional(),
  usage: z.object({ cost: z.number().nullish() }).nullish(),
});

/** One request to one provider. It throws only when the caller's signal aborts. */
export async function call(details: Call): Promise<Reply | Failure> {
  const { endpoint, dialect, prompt, cap, clock } = details;
  // The SDK is large, so an install without a model never loads it.
  const { APICallError, generateText } = await import('ai');
  const model = await load(details);
  const timeout = AbortSignal.timeout(endpoint.timeoutSeconds * SECOND);
  const images = imagesOf(dialect, prompt).map((image) => ({
    type: 'image' as const,
    image,
    mediaType: 'image/jpeg',
  }));
  try {
    const { text, finishReason, usage, response } = await generateText({
      model,
      // OpenAI refuses JSON mode unless a message has the word.
      system: prompt.schema ? `${prompt.system}\nAnswer in JSON.` : prompt.system,
      messages: [{ role: 'user', content: [...images, { type: 'text', text: prompt.user }] }],
      temperature: temperatureOf(dialect, prompt),
      maxOutputTokens: cap,
      maxRetries: 0,
      abortSignal: prompt.signal ? AbortSignal.any([timeout, prompt.signal]) : timeout,
    });
    const body = extras.safeParse(response.body).data;
    if (body?.error) return readFailure(200, response.body, response.headers, clock());
    const isRefused = finishReason === 'content-filter' || body?.choices?.[0]?.message.refusal;
    return {
      text: withoutThoughts(text),
      ending: isRefused ? 'refused' : ['length', 'error'].includes(finishReason) ? 'cut-off' : 'complete',
      usage: {
        provider: endpoint.provider,
        model: endpoint.model,
        inputTokens: usage.inputTokens ?? 0,
        outputTokens: usage.outputTokens ?? 0,
        costUsd: body?.usage?.cost ?? undefined,
      },
    };
  } catch (error) {
    prompt.signal?.throwIfAborted();
    if (timeout.aborted) return { status: 'timeout', words: '' };
    if (!APICallError.isInstance(error)) return { status: 200, words: '' };
    if (error.statusCode === undefined) return { status: 'unreachable', words: '' };
    return readFailure(error.statusCode, parseJson(error.responseBody ?? ''), error.responseHeaders, clock());
  }
}

async function load(details: Call): Promise<LanguageModel> {
  const { endpoint, dialect, prompt, cap } = details;
  const { provider, baseUrl: baseURL, apiKey, model } = endpoint;
  if (provider === 'anthropic') return loadClaude(details);
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    name: provider,
    baseURL,
    apiKey,
    headers: provider === 'openrouter' ? { 'X-OpenRouter-Title': 'Chapisha' } : {},
    transformRequestBody: ({ messages }: Record<string, unknown>) => ({
      model,
      messages,
      ...requestFields(endpoint, dialect, prompt, cap),
    }),
  })(model);
}

async function loadClaude({ endpoint, dialect, prompt }: Call): Promise<LanguageModel> {
  const { createAnthropic } = await import('@ai-sdk/anthropic');
  const { defaultSettingsMiddleware, wrapLanguageModel } = await import('ai');
  const effort = dialect.effort && (['none', 'minimal'].includes(dialect.effort) ? 'low' : dialect.effort);
  const schema = dialect.format === 'json_schema' ? prompt.schema?.schema : undefined;
  // Set below `generateText`, which would throw away an answer that it cannot parse, and its tokens with it.
  const settings = {
    responseFormat: schema && { type: 'json' as const, schema },
    providerOptions: { anthropic: { effort, structuredOutputMode: 'outputFormat' } },
  };
  return wrapLanguageModel({
    model: createAnthropic({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey })(endpoint.model),
    middleware: defaultSettingsMiddleware({ settings }),
  });
}

/** A chat template may open the block itself, and a cap may end the answer inside it. */
export function withoutThoughts(text: string): string {
  const answer = text.split(/<\/think>/i).at(-1) ?? '';
  return (answer.split(/<think>/i)[0] ?? '').trim();
}
