import type { Services } from '../../services.ts';
import { enrol } from './enrol.ts';
import { readChannel } from './read-channel.ts';
import { dueChannels } from './turns.ts';

export async function queueDueReads(services: Services): Promise<void> {
  await enrol(services, 'recent');
  await services.queue.add(services.db, 'read-figures', await dueChannels(services));
}

/** Reads what is due at once, for the demo, which has no worker and moves the clock itself. */
export async function collectNow(services: Services): Promise<void> {
  await enrol(services, 'recent');
  await Promise.all((await dueChannels(services)).map((id) => readChannel(services, id)));
}
