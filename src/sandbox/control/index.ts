import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { countOf } from '../core/counters.ts';
import { FAULTS, planFault } from '../core/faults.ts';
import { originOf } from '../core/request.ts';
import { changeSettings } from '../core/settings.ts';
import { MINUTE } from '../core/time.ts';
import { NETWORKS, type Account, type World } from '../core/world.ts';
import { messagesIn } from '../mail/messages.ts';
import { mediaPath } from '../pages/paths.ts';
import { guardCalls, readInput } from './guard.ts';

export function serveControls(app: FastifyInstance, world: World, accounts: Account[]): void {
  guardCalls(app, world);
  serveSwitches(app, world, accounts);
  serveReadings(app, world);
}

function serveSwitches(app: FastifyInstance, world: World, accounts: Account[]): void {
  function control<Input>(path: string, schema: z.ZodType<Input>, apply: (input: Input) => void): void {
    app.post(path, (request) => {
      apply(readInput(schema, request.body));
      return { success: true };
    });
  }

  const accountName = z.enum(['all', ...accounts.map(({ handle }) => handle)]);
  control('/consent', z.strictObject({ auto: z.boolean(), account: accountName.optional() }), (input) =>
    changeSettings(world, { autoConsent: input.auto, consentAccount: input.account }),
  );
  control(
    '/faults',
    z.strictObject({ service: z.enum(NETWORKS), fault: z.enum(FAULTS), times: z.int().min(0).default(1) }),
    ({ service, ...plan }) => planFault(world, service, plan),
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

function serveReadings(app: FastifyInstance, world: World): void {
  app.get('/posts', (request) =>
    world.posts.oldestFirst().map(({ account, text, media, publishedAt }) => ({
      network: account.network,
      account: account.handle,
      text,
      media: media.map((item) => ({ url: originOf(request) + mediaPath(world, item), type: item.type })),
      publishedAt: new Date(publishedAt).toISOString(),
    })),
  );

  app.get('/mail', () => messagesIn(world).map(({ to, subject, text }) => ({ to, subject, text })));

  const counts = (service: string, calls: string[]) =>
    Object.fromEntries(calls.map((call) => [call, countOf(world, `${service}.${call}`)]));
  app.get('/calls', () => ({
    x: counts('x', ['refresh', 'publish', 'revoke']),
    facebook: counts('facebook', ['publish', 'revoke']),
    instagram: counts('instagram', ['publish']),
  }));
}
