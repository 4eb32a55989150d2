import { p95 } from './figure.ts';

/** The milliseconds that a user's GET takes at p95, until its body is read. */
export async function timePath(user, path: string, warmUp: number, samples: number): Promise<number> {
  const times: number[] = [];
  while (times.length < warmUp + samples) {
    const start = performance.now();
    const response = await user.request(path);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    times.push(performance.now() - start);
  }
  return p95(times.slice(warmUp));
}
