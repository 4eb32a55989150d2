import { setTimeout } from 'node:timers/promises';
import { MINUTE } from '../../../domain/time.ts';
import { systemClock } from '../../infra/clock.ts';
import type { Config } from '../../infra/config.ts';
import { readEndpoints } from './endpoint.ts';
import { ModelDown, ModelRefused, type Answer, type Prompt } from './prompt.ts';
import { openProvider, type Pace } from './provider.ts';

export { ModelDown, ModelRefused };

// How long a failed first provider is passed over, so that every post does not wait for it.
const REST_MS = MINUTE;

export interface TextModel {
  name: string;
  /** Throws `ModelDown` when no provider answers, or `ModelRefused`, which is one. */
  complete: (prompt: Prompt) => Promise<Answer>;
}

/** The model in the settings, if any. Nothing is called until a post is asked for. */
export function createTextModel(
  config: Config,
  {
    clock = systemClock,
    wait = (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
    onFallback,
  }: Partial<Pick<Pace, 'clock' | 'wait'>> & { onFallback?: (reason: string) => void } = {},
): TextModel | undefined {
  const [first, second] = readEndpoints(config);
  if (!first) return undefined;
  const pace = { retries: config.AI_RETRIES, clock, wait };
  const askFirst = openProvider(first, pace);
  if (!second) return { name: first.model, complete: askFirst };

  const askSecond = openProvider(second, pace);
  let restsUntil = 0;
  return {
    name: first.model,
    async complete(prompt) {
      if (clock().getTime() >= restsUntil) {
        try {
          return await askFirst(prompt);
        } catch (error) {
          if (!(error instanceof ModelDown) || error instanceof ModelRefused) throw error;
          restsUntil = clock().getTime() + REST_MS;
          onFallback?.(error.message);
        }
      }
      return askSecond(prompt).catch((error: unknown) => {
        restsUntil = 0;
        throw error;
      });
    },
  };
}
