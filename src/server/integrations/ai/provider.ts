import PQueue from 'p-queue';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Clock } from '../../infra/clock.ts';
import { call, type Reply } from './call.ts';
import { adapt, isBadImage } from './dialect.ts';
import type { Endpoint } from './endpoint.ts';
import { declined, explain, mayPass } from './failure.ts';
import { DEFAULT_MAX_TOKENS, type Answer, type Prompt, type Provider } from './prompt.ts';

const REASONING_TOKENS = 1000;
const BACKOFF = { firstMs: SECOND / 2, longestMs: 8 * SECOND, longestAskedMs: 60 * SECOND };
// One for each thing that can be refused: the token cap's name, the temperature, the effort, images and two formats.
const MAX_ADAPTATIONS = 6;

export interface Pace {
  retries: number;
  clock: Clock;
  wait: (milliseconds: number, signal: AbortSignal | undefined) => Promise<void>;
}

/** Asks one provider until it answers or is given up on, and remembers which fields it refuses. */
export function openRemoteProvider(endpoint: Endpoint, pace: Pace): Provider {
  const turns = new PQueue({ concurrency: endpoint.concurrency });
  let known = endpoint.dialect;

  async function insist(asked: Prompt, cap: number): Promise<Reply> {
    let prompt = asked;
    let dialect = known;
    for (let failures = 0, adaptations = 0; ;) {
      const outcome = await call({ endpoint, dialect, prompt, cap, clock: pace.clock });
      if ('text' in outcome) {
        // The changed dialect is kept only once it has worked, so a misread refusal does not affect later calls.
        if (adaptations > 0) known = dialect;
        await prompt.onUsage?.(outcome.usage);
        return outcome;
      }
      if (prompt.images?.length && isBadImage(outcome)) {
        prompt = { ...prompt, images: [] };
        continue;
      }
      const adapted = adaptations < MAX_ADAPTATIONS && adapt(dialect, outcome, prompt);
      if (adapted) {
        dialect = adapted;
        adaptations += 1;
        continue;
      }
      const pause = outcome.retryAfterMs ?? backoff(failures);
      if (failures === pace.retries || !mayPass(outcome) || pause > BACKOFF.longestAskedMs)
        throw explain(outcome, endpoint);
      failures += 1;
      await pace.wait(pause, prompt.signal);
    }
  }

  async function answer(prompt: Prompt): Promise<Answer> {
    const cap = (prompt.maxTokens ?? DEFAULT_MAX_TOKENS) + (known.effort === 'none' ? 0 : REASONING_TOKENS);
    const first = await insist(prompt, cap);
    const { text, ending } = first.ending === 'cut-off' ? await insist(prompt, cap * 2) : first;
    if (ending === 'refused') throw declined();
    return { text, whole: ending === 'complete' };
  }

  return {
    ask: (prompt) => turns.add(() => answer(prompt), { signal: prompt.signal }),
    sees: () => known.sees,
  };
}

function backoff(failures: number): number {
  return Math.min(BACKOFF.firstMs * 2 ** failures, BACKOFF.longestMs) * (1 - Math.random() / 4);
}
