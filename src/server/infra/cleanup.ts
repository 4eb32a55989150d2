import type { Stop } from './repeat.ts';

export type OnStop = (stop: Stop) => void;

/** Starts things in order and gives one function that stops them in reverse, also when a later start fails. */
export async function withCleanup<Started extends object>(
  start: (onStop: OnStop) => Promise<Started>,
): Promise<Started & { stop: Stop }> {
  const stops: Stop[] = [];
  async function stop(): Promise<void> {
    const last = stops.pop();
    if (last) await last().finally(stop);
  }
  try {
    return { ...(await start((step) => void stops.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** For work that ends by itself: what it started is stopped once it has ended, however it ends. */
export async function runAndCleanUp<Result>(work: (onStop: OnStop) => Promise<Result>): Promise<Result> {
  const { result, stop } = await withCleanup(async (onStop) => ({ result: await work(onStop) }));
  await stop();
  return result;
}
