import type { Log } from './log.ts';

export type Stop = () => Promise<void>;

/**
 * Runs a task again and again with a pause between runs. A failure is logged and does not end it.
 * This is for what each process does for itself, or several times a second. Anything else is a job in `server/jobs.ts`.
 */
export function repeat(
  options: { name: string; everyMs: number; log: Log; startNow?: boolean },
  task: () => Promise<unknown>,
): Stop {
  let running: Promise<unknown> = Promise.resolve();
  let stopped = false;
  let timer = setTimeout(run, options.startNow ? 0 : options.everyMs);

  function run() {
    running = task()
      .catch((error: unknown) => options.log.error({ err: error }, `${options.name} failed`))
      .finally(() => {
        if (!stopped) timer = setTimeout(run, options.everyMs);
      });
  }

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
