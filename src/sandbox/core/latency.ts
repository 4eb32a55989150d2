import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { settingsOf } from './settings.ts';
import type { World } from './world.ts';

export function delayAnswersIn(app: FastifyInstance, world: World): void {
  app.addHook('onSend', async (_request, reply) => {
    await waitOutLatency(world);
    // A connection that is kept alive after the close began would hold the server open.
    if (world.closing.aborted) reply.header('connection', 'close');
  });
}

export async function waitOutLatency(world: World): Promise<void> {
  const { latencyMs } = settingsOf(world);
  if (latencyMs > 0) await setTimeout(latencyMs, undefined, { signal: world.closing }).catch(() => {});
}
