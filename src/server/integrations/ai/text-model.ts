import { setTimeout } from 'node:timers/promises';
import type { Language } from '../../../domain/brand/brand.ts';
import type { ProviderName } from '../../../domain/site/ai-providers.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { systemClock } from '../../infra/clock.ts';
import type { Config } from '../../infra/config.ts';
import { readEndpoints, type Endpoint } from './endpoint.ts';
import { modelPath } from './local/catalogue.ts';
import { openLocalProvider } from './local/provider.ts';
import { ModelDown, ModelRefused, type Answer, type Prompt, type Provider } from './prompt.ts';
import { openRemoteProvider, type Pace } from './provider.ts';

export { ModelDown, ModelRefused };

// How long a failed first provider is passed over, so that every post does not wait for it.
const REST_MS = MINUTE;

export interface TextModel {
  name: string;
  provider: ProviderName;
  /** What it is trusted to write. */
  languages: Language[];
  /** Whether it is sent a prompt's images. It turns false when the provider refuses them. */
  readonly sees: boolean;
  /** Calls that it takes at once. */
  concurrency: number;
  /** Starts loading the built-in model, so that the first question waits less. */
  warm?: () => void;
  /** Throws `ModelDown` when no provider answers, or `ModelRefused`, which is one. */
  complete: (prompt: Prompt) => Promise<Answer>;
  /** Frees the built-in model's memory. */
  close?: Provider['close'];
}

export interface ModelOptions extends Partial<Pick<Pace, 'clock' | 'wait'>> {
  /** Told of each provider that gave no answer, in the operator's words. */
  onFailure?: (reason: string) => void;
}

export function openProvider(config: Config, endpoint: Endpoint, pace: Pace): Provider {
  return endpoint.provider === 'local'
    ? openLocalProvider(endpoint, modelPath(config.DATA_DIR, endpoint.model))
    : openRemoteProvider(endpoint, pace);
}

/** The model in the settings, if any. Nothing is called or loaded until a post is asked for. */
export function createTextModel(
  config: Config,
  {
    clock = systemClock,
    wait = (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
    onFailure,
  }: ModelOptions = {},
): TextModel | undefined {
  const [endpoint, fallback] = readEndpoints(config);
  if (!endpoint) return undefined;
  const pace = { retries: config.AI_RETRIES, clock, wait };
  const first = openProvider(config, endpoint, pace);
  const second = fallback && openProvider(config, fallback, pace);
  let restsUntil = 0;
  const isResting = () => clock().getTime() < restsUntil;
  const isOutage = (error: unknown): error is ModelDown =>
    error instanceof ModelDown && !(error instanceof ModelRefused);

  async function complete(prompt: Prompt): Promise<Answer> {
    if (!second || !isResting()) {
      try {
        return await first.ask(prompt);
      } catch (error) {
        if (!isOutage(error)) throw error;
        onFailure?.(`The AI model ${error.detail}`);
        if (!second) throw error;
        restsUntil = clock().getTime() + REST_MS;
      }
    }
    return second.ask(prompt).catch((error: unknown) => {
      restsUntil = 0;
      if (isOutage(error)) onFailure?.(`The second AI model ${error.detail}`);
      throw error;
    });
  }

  return {
    name: endpoint.name,
    provider: endpoint.provider,
    languages: endpoint.languages,
    concurrency: endpoint.concurrency,
    get sees() {
      return (second && isResting() ? second : first).sees();
    },
    warm: first.warm,
    complete,
    async close(how) {
      await Promise.all([first.close?.(how), second?.close?.(how)]);
    },
  };
}
