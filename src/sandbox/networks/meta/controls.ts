import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readInput } from '../../control/guard.ts';
import { accountOf } from '../../control/inputs.ts';
import { findAccount } from '../../core/accounts.ts';
import type { World } from '../../core/world.ts';
import { changeFeatures, changePageSettings, TASKS } from './settings.ts';
import { serveWebhooks } from './webhooks/index.ts';

const pageSchema = z.strictObject({
  account: z.string().optional(),
  withoutTasks: z.array(z.enum(TASKS)).optional(),
  allowsInstagramMessages: z.boolean().optional(),
});
const appSchema = z.strictObject({ humanAgent: z.boolean().optional(), pageSearch: z.boolean().optional() });

export function serveMetaControls(app: FastifyInstance, world: World): void {
  serveWebhooks(app, world);

  app.post('/meta/page', ({ body }) => {
    const { account, ...change } = readInput(pageSchema, body);
    const instagram = findAccount(world, 'instagram', account ?? '');
    changePageSettings(world, instagram ?? accountOf(world, { network: 'facebook', account }), change);
    return { success: true };
  });

  app.post('/meta/app', ({ body }) => {
    changeFeatures(world, readInput(appSchema, body));
    return { success: true };
  });
}
