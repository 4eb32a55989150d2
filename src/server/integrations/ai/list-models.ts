import { z } from 'zod';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Endpoint } from './endpoint.ts';
import { explain, readFailure } from './failure.ts';
import { ModelDown } from './prompt.ts';

const PATIENCE_MS = 15 * SECOND;
const MOST_MODELS = 1000;
// Providers' lists do not say what a model is for, so its name has to tell.
const NOT_FOR_TEXT =
  /embed|whisper|tts|audio|realtime|transcribe|moderation|guard|rerank|image|dall-e|sora|veo-/i;

// Ollama's list is null until a model is pulled.
const list = z.object({ data: z.array(z.object({ id: z.string().max(200) })).nullable() });

/** The names that the provider takes, for models that write. Throws `ModelDown`. */
export async function listModels(endpoint: Endpoint, now: Date): Promise<string[]> {
  const { provider, baseUrl, apiKey } = endpoint;
  const isClaude = provider === 'anthropic';
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${baseUrl.replace(/\/$/, '')}/models${isClaude ? '?limit=1000' : ''}`, {
    signal,
    redirect: 'error',
    headers: isClaude
      ? { 'x-api-key': apiKey ?? '', 'anthropic-version': '2023-06-01' }
      : { ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
  }).catch(() => {
    throw explain({ status: signal.aborted ? 'timeout' : 'unreachable', words: '' }, endpoint);
  });

  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok && response.status !== 404)
    throw explain(readFailure(response.status, body, undefined, now), endpoint);
  const parsed = list.safeParse(body).data;
  if (!parsed) throw new ModelDown('has no list of models at that address, which as a rule ends in /v1');
  return (parsed.data ?? [])
    .map(({ id }) => (provider === 'gemini' ? id.replace(/^models\//, '') : id))
    .filter((id) => !NOT_FOR_TEXT.test(id))
    .toSorted()
    .slice(0, MOST_MODELS);
}
