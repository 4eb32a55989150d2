import type { LanguageModel } from 'ai';
import { z } from 'zod';
import { SECOND } from '../../../domain/time.ts';
import type { Clock } from '../../infra/clock.ts';
import { parseJson } from '../networks/call-network.ts';
import { requestFields } from './dialect.ts';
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
  try {
    const { text, finishReason, usage, response } = await generateText({
      model,
      // OpenAI refuses JSON mode unless a message has the word.
      system: prompt.schema ? `${prompt.system}\nAnswer in JSON.` : prompt.system,
      prompt: prompt.user,
      temperature: dialect.temperature,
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

async function load({ endpoint, dialect, prompt, cap }: Call): Promise<LanguageModel> {
  const { provider, baseUrl: baseURL, apiKey, model } = endpoint;
  if (provider === 'anthropic')
    return (await import('@ai-sdk/anthropic')).createAnthropic({ baseURL, apiKey })(model);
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

/** A chat template may open the block itself, and a cap may end the answer inside it. */
function withoutThoughts(text: string): string {
  const answer = text.split(/<\/think>/i).at(-1) ?? '';
  return (answer.split(/<think>/i)[0] ?? '').trim();
}
