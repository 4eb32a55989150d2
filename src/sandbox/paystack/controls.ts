import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { failure, readInput } from '../control/guard.ts';
import type { World } from '../core/world.ts';
import {
  CALLS,
  FAULTS,
  faults,
  OUTCOMES,
  sendWebhook,
  settle,
  statusOf,
  transactions,
  WEBHOOKS,
} from './transactions.ts';

const outcomeSchema = z.strictObject({
  reference: z.string(),
  outcome: z.enum(OUTCOMES),
  webhook: z.enum(WEBHOOKS).default('once'),
  /** The cents that are refunded with this outcome. */
  refund: z.int().positive().optional(),
});
const faultSchema = z.strictObject({
  call: z.enum(CALLS),
  fault: z.enum(FAULTS),
  times: z.int().min(0).default(1),
});

export function servePaystackControls(app: FastifyInstance, world: World): void {
  app.post('/paystack', async (request) => {
    const { reference, outcome, webhook, refund } = readInput(outcomeSchema, request.body);
    const transaction = transactions(world).get(reference);
    if (!transaction) throw failure(404, 'not_found', 'No transaction has that reference.');
    const refunds = refund ? [...(transaction.refunds ?? []), refund] : transaction.refunds;
    if (refunds && refunds.reduce((sum, one) => sum + one, 0) > transaction.amount)
      throw failure(400, 'refund_too_large', 'Refunds cannot come to more than was paid.');
    return {
      success: true,
      deliveries: await sendWebhook(world, settle(world, { ...transaction, refunds }, outcome), webhook),
    };
  });

  app.post('/paystack/faults', (request) => {
    faults(world).plan(readInput(faultSchema, request.body));
    return { success: true };
  });

  app.get('/paystack', () =>
    transactions(world)
      .rows()
      .map((row) => ({
        reference: row.reference,
        email: row.email,
        amount: row.amount,
        status: statusOf(row),
      })),
  );
}
