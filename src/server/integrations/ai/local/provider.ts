import { statSync } from 'node:fs';
import PQueue from 'p-queue';
import { formatGb } from '../../../../domain/site/ai-providers.ts';
import { MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { withoutThoughts } from '../call.ts';
import type { Endpoint } from '../endpoint.ts';
import { tooLong } from '../failure.ts';
import { DEFAULT_MAX_TOKENS, ModelDown, type Answer, type Prompt, type Provider } from '../prompt.ts';
import { builtInModel, memoryNeed } from './catalogue.ts';
import { spareMemory } from './machine.ts';
import { startModelProcess, type ModelProcess, type Outcome } from './model-process.ts';

const IDLE_MS = 5 * MINUTE;
const DEFAULT_TEMPERATURE = 0.7;

/** Runs a GGUF file in a process that starts when it is needed and ends when idle. */
export function openLocalProvider(endpoint: Endpoint, path: string): Provider {
  const turns = new PQueue({ concurrency: 1 });
  let running: ModelProcess | undefined;
  let idle: NodeJS.Timeout | undefined;

  function start(): ModelProcess {
    if (running && !running.hasEnded()) return running;
    checkFit(endpoint, path);
    return (running = startModelProcess(path));
  }

  function endWhenIdle(): void {
    clearTimeout(idle);
    idle = setTimeout(() => turns.pending === 0 && running?.end(), IDLE_MS).unref();
  }

  async function answer(prompt: Prompt): Promise<Answer> {
    prompt.signal?.throwIfAborted();
    const model = start();
    let isLate = false;
    const deadline = setTimeout(() => {
      isLate = true;
      model.end();
    }, endpoint.timeoutSeconds * SECOND);
    const question = {
      system: prompt.system,
      user: prompt.user,
      schema: prompt.schema?.schema,
      maxTokens: prompt.maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: prompt.temperature ?? endpoint.dialect.temperature ?? DEFAULT_TEMPERATURE,
    };
    const outcome = await model.ask(question, prompt.signal);
    clearTimeout(deadline);
    endWhenIdle();
    prompt.signal?.throwIfAborted();
    if ('failed' in outcome) throw isLate ? new ModelDown('took too long to answer') : explain(outcome, path);

    const { text, whole, ...tokens } = outcome.generated;
    await prompt.onUsage?.({ provider: 'local', model: endpoint.name, ...tokens });
    return { text: withoutThoughts(text), whole };
  }

  return {
    sees: () => false,
    ask(prompt) {
      // The caller hears of an abort at once, but the turn is held until the model has stopped.
      const { signal } = prompt;
      return new Promise((resolve, reject) => {
        const abandon = () => reject(signal?.reason as Error);
        signal?.throwIfAborted();
        signal?.addEventListener('abort', abandon);
        void turns
          .add(() => answer(prompt))
          .then(resolve, reject)
          .finally(() => signal?.removeEventListener('abort', abandon));
      });
    },
    warm() {
      try {
        start();
        endWhenIdle();
      } catch {
        // A failure to start is reported when the model is first asked.
      }
    },
    async close({ atOnce }) {
      if (atOnce) turns.clear();
      else await turns.onIdle();
      running?.end();
    },
  };
}

function checkFit({ prefix, model }: Endpoint, path: string): void {
  const listed = builtInModel(model);
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile())
    throw new ModelDown(
      'has not been downloaded yet; tell support',
      listed
        ? `has not been downloaded yet. Download ${listed.name} under AI in the console`
        : `was not found: ${prefix}_MODEL is neither a built-in model nor a file (${path})`,
    );
  const [needed, spare] = [memoryNeed(listed, file.size), spareMemory()];
  if (needed > spare)
    throw new ModelDown(
      "does not fit in this server's memory; tell support",
      `needs ${formatGb(needed)} of memory, and ${formatGb(spare)} is free`,
    );
}

function explain({ failed, words }: Extract<Outcome, { failed: string }>, path: string): ModelDown {
  const broken = (detail: string) => new ModelDown('could not be started; tell support', detail);
  switch (failed) {
    case 'too-long':
      return tooLong();
    case 'no-runtime':
      return broken(`cannot run on this machine, which has no ready build of llama.cpp (${words})`);
    case 'bad-file':
      return broken(`could not be loaded from ${path}, which may be damaged (${words})`);
    case 'crashed':
      return new ModelDown(
        'stopped while writing',
        `stopped while writing, perhaps for lack of memory (${words})`,
      );
    case 'error':
      return new ModelDown('failed while writing', `failed while writing (${words})`);
  }
}
