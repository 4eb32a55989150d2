import type { Services } from '../../services.ts';
import { enrol } from './enrol.ts';
import { readChannel } from './read-channel.ts';
import { dueChannels } from './turns.ts';

/** One round's work: a task for each channel that has figures due. Safe in any number of processes. */
export async function dueReads(services: Services): Promise<(() => Promise<void>)[]> {
  await enrol(services, 'recent');
  return (await dueChannels(services)).map((id) => () => readChannel(services, id));
}

/** Does one round and waits for it, for callers that move the clock themselves. */
export async function collectNow(services: Services): Promise<void> {
  await Promise.all((await dueReads(services)).map((read) => read()));
}
