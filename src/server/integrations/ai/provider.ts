import PQueue from 'p-queue';
import { SECOND } from '../../../domain/time.ts';
import type { Clock } from '../../infra/clock.ts';
import { call, type Reply } from './call.ts';
import { adapt } from './dialect.ts';
import type { Endpoint } from './endpoint.ts';
import { declined, explain, mayPass } from './failure.ts';
import type { Answer, Prompt } from './prompt.ts';

const DEFAULT_MAX_TOKENS = 1000;
const REASONING_TOKENS = 1000;
const BACKOFF = { firstMs: SECOND / 2, longestMs: 8 * SECOND, longestAskedMs: 60 * SECOND };
// The cap's name, the temperature, the effort, and two steps of the format.
const MAX_ADAPTATIONS = 5;

export interface Pace {
  retries: number;
  clock: Clock;
  wait: (milliseconds: number, signal: AbortSignal | undefined) => Promise<void>;
}

/** Asks one provider until it answers or is given up on, and remembers which fields it refuses. */
export function openProvider(endpoint: Endpoint, pace: Pace): (prompt: Prompt) => Promise<Answer> {
  const turns = new PQueue({ concurrency: endpoint.concurrency });
  let known = endpoint.dialect;

  async function insist(prompt: Prompt, cap: number): Promise<Reply> {
    let dialect = known;
    for (let failures = 0, adaptations = 0; ;) {
      const outcome = await call({ endpoint, dialect, prompt, cap, clock: pace.clock });
      if ('text' in outcome) {
        // Only what has worked is kept, so a misread refusal costs no later call anything.
        if (adaptations > 0) known = dialect;
        await prompt.onUsage?.(outcome.usage);
        return outcome;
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

  return (prompt) => turns.add(() => answer(prompt), { signal: prompt.signal });
}

function backoff(failures: number): number {
  return Math.min(BACKOFF.firstMs * 2 ** failures, BACKOFF.longestMs) * (1 - Math.random() / 4);
}
