import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/domain/time/durations.ts';
import type { Site } from '../support/site.ts';

export type User = Awaited<ReturnType<Site['newUser']>>;

export const THREE_NETWORKS = ['Facebook', 'Instagram', 'X'];

/** Starts a run and waits for its end, as the page does. Gives the seconds to its first idea and to its last. */
export async function followRun(user: User, body: object, ideas?: number) {
  const started = performance.now();
  const seconds = () => (performance.now() - started) / SECOND;
  let run = await user.call('POST /api/runs', { body: { platforms: THREE_NETWORKS, ...body } });
  let first: number | undefined;
  while (run.writing) {
    await sleep(500);
    run = await user.call('GET /api/runs/:id', { params: { id: run.id } });
    if (run.ideas.unsaved > 0) first ??= seconds();
  }
  if (ideas !== undefined && run.ideas.unsaved !== ideas)
    throw new Error(
      `${run.ideas.unsaved} of ${ideas} ideas were written: ${JSON.stringify([run.stop, run.shortfalls])}`,
    );
  return { id: run.id as string, first: first ?? Number.NaN, last: seconds() };
}
