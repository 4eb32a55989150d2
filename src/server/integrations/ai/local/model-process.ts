import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { FromChild, Question, ToChild } from './messages.ts';

const KEPT_ERROR_CHARACTERS = 400;

export type Outcome = FromChild | { failed: 'crashed'; words: string };

export interface ModelProcess {
  hasEnded: () => boolean;
  /** One at a time. After an abort it still settles, once the model has stopped. */
  ask: (question: Question, signal: AbortSignal | undefined) => Promise<Outcome>;
  end: () => void;
}

function forkChild(modelPath: string): ChildProcess {
  const isSource = import.meta.url.endsWith('.ts');
  const loader = () => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return fork(new URL(isSource ? 'child.ts' : 'child.js', import.meta.url), [modelPath], {
    execArgv: isSource ? ['--import', loader()] : [],
    // On Linux this takes huge pages, which spares the load half a million page faults.
    env: { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1', ...process.env },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
}

/** Starts loading the model. The process keeps this one alive only while it is being asked. */
export function startModelProcess(modelPath: string): ModelProcess {
  const child = forkChild(modelPath);
  let lastWords = '';
  let ending: Outcome | undefined;
  let settle: ((outcome: Outcome) => void) | undefined;

  const send = (message: ToChild) => child.send(message, () => {});
  const hold = (isHeld: boolean) => {
    for (const handle of [child, child.channel, child.stderr] as (Pick<
      ChildProcess,
      'ref' | 'unref'
    > | null)[])
      handle?.[isHeld ? 'ref' : 'unref']();
  };
  const finish = (outcome: Outcome) => {
    ending ??= outcome;
    settle?.(ending);
  };

  child.stderr?.on('data', (chunk: Buffer) => {
    lastWords = (lastWords + chunk.toString()).slice(-KEPT_ERROR_CHARACTERS);
  });
  child.on('message', (message: FromChild) => {
    const isFatal = 'failed' in message && ['no-runtime', 'bad-file'].includes(message.failed);
    if (isFatal) finish(message);
    else settle?.(message);
  });
  child.on('error', (error) => finish({ failed: 'crashed', words: error.message }));
  child.on('close', (code, signal) =>
    finish({ failed: 'crashed', words: `${signal ?? `exit code ${code}`} ${lastWords}`.trim() }),
  );
  hold(false);

  return {
    hasEnded: () => ending !== undefined,
    async ask(question, signal) {
      if (ending) return ending;
      const stop = () => send({ stop: true });
      signal?.addEventListener('abort', stop);
      hold(true);
      send({ ask: question });
      const outcome = await new Promise<Outcome>((resolve) => (settle = resolve));
      signal?.removeEventListener('abort', stop);
      hold(false);
      return outcome;
    },
    end() {
      finish({ failed: 'crashed', words: 'It was stopped.' });
      child.kill('SIGKILL');
    },
  };
}
