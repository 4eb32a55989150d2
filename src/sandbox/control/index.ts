import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { findAccount, findAnywhere } from '../core/accounts.ts';
import { FAULTS, planChaos, planFault } from '../core/faults.ts';
import { removeApp } from '../core/grants.ts';
import { planProcessing } from '../core/processing.ts';
import { asParams } from '../core/request.ts';
import { changeSettings } from '../core/settings.ts';
import { MINUTE } from '../core/time.ts';
import type { World } from '../core/world.ts';
import { serveMpesaControls } from '../mpesa/controls.ts';
import { serveMetaControls } from '../networks/meta/controls.ts';
import { grantorOf } from '../networks/simulators.ts';
import { serveTelegramControls } from '../networks/telegram/controls.ts';
import { servePaystackControls } from '../paystack/controls.ts';
import { failure, guardCalls, readInput } from './guard.ts';
import { networkWhere } from './inputs.ts';
import { servePostControls } from './posts.ts';
import { serveReadings } from './readings.ts';
import { serveVisitorControls } from './visitors.ts';

const service = networkWhere();
const faultSchema = z.strictObject({
  service,
  fault: z.enum([...FAULTS, 'refuse-comment']),
  times: z.int().min(0).default(1),
});
const chaosSchema = z.strictObject({
  seed: z.union([z.number(), z.string().max(100)]).default(0),
  rate: z.number().min(0).max(1),
});

export function serveControls(app: FastifyInstance, world: World): void {
  guardCalls(app, world);
  serveReadings(app, world);
  serveVisitorControls(app, world);
  servePostControls(app, world);
  serveMetaControls(app, world);
  serveTelegramControls(app, world);
  serveMpesaControls(app, world);
  servePaystackControls(app, world);

  function control<Input>(path: string, schema: z.ZodType<Input>, apply: (input: Input) => unknown): void {
    app.post(path, async (request) => {
      await apply(readInput(schema, request.body));
      return { success: true };
    });
  }

  const accountName = z
    .string()
    .refine(
      (name) => ['all', 'new'].includes(name) || findAnywhere(world, name),
      'Give a sample username, "all" or "new"',
    );
  const without = z.array(z.string().min(1)).optional();
  control(
    '/consent',
    z.strictObject({ auto: z.boolean(), account: accountName.optional(), without }),
    (input) =>
      changeSettings(world, {
        autoConsent: input.auto,
        consentAccount: input.account,
        withheldScopes: input.without,
      }),
  );
  control('/visitors', z.strictObject({ enabled: z.boolean() }), ({ enabled }) =>
    changeSettings(world, { visitorsOff: !enabled }),
  );
  control('/deauthorize', z.strictObject({ service, account: z.string() }), (input) => {
    const account = findAccount(world, input.service, input.account);
    if (!account) throw failure(404, 'not_found', `account: ${input.service} has no such username or id.`);
    removeApp(world, grantorOf(account));
  });
  app.post('/faults', ({ body }) => {
    if ('rate' in asParams(body)) planChaos(world, readInput(chaosSchema, body));
    else planFault(world, readInput(faultSchema, body));
    return { success: true };
  });
  const reads = z.union([z.int().min(0), z.literal('forever')]);
  control('/processing', z.strictObject({ service, reads }), (input) =>
    planProcessing(world, input.service, input.reads),
  );
  const longestLatency = 10 * MINUTE;
  control('/latency', z.strictObject({ ms: z.int().min(0).max(longestLatency) }), ({ ms }) =>
    changeSettings(world, { latencyMs: ms }),
  );
  control('/quotas', z.strictObject({ lifted: z.boolean() }), ({ lifted }) =>
    changeSettings(world, { quotasLifted: lifted }),
  );
  control('/metrics', z.strictObject({ retired: z.array(z.string().min(1)) }), ({ retired }) =>
    changeSettings(world, { retiredMetrics: retired }),
  );
}
