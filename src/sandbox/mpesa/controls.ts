import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { failure, readInput } from '../control/guard.ts';
import type { World } from '../core/world.ts';
import { CALLS, faults, MISHAPS, REFUSALS } from './errors.ts';
import { callBack, CALLBACKS, latestPrompt, prompts, settle } from './prompts.ts';

const resendSchema = z.strictObject({
  phone: z.union([z.string(), z.int()]).transform(String),
  callback: z.enum(CALLBACKS).default('once'),
});
const answerSchema = resendSchema.extend({
  resultCode: z.union([z.int(), z.string().regex(/^\w{1,20}$/)]).transform(String),
});
const faultSchema = z.strictObject({
  call: z.enum(CALLS),
  fault: z.enum([...Object.keys(REFUSALS), ...MISHAPS]),
  times: z.int().min(0).default(1),
});

export function serveMpesaControls(app: FastifyInstance, world: World): void {
  app.post('/mpesa', async (request) => {
    const { phone, resultCode, callback } = readInput(answerSchema, request.body);
    const prompt = latestPrompt(world, phone);
    if (!prompt || prompt.result) throw failure(404, 'not_found', 'That phone has no open prompt.');
    return { success: true, deliveries: await callBack(world, settle(world, prompt, resultCode), callback) };
  });

  app.post('/mpesa/resend', async (request) => {
    const { phone, callback } = readInput(resendSchema, request.body);
    const prompt = latestPrompt(world, phone);
    if (!prompt?.result) throw failure(404, 'not_found', 'That phone has no answered prompt.');
    return { success: true, deliveries: await callBack(world, prompt, callback) };
  });

  app.post('/mpesa/faults', (request) => {
    faults(world).plan(readInput(faultSchema, request.body));
    return { success: true };
  });

  app.get('/mpesa', () =>
    prompts(world)
      .rows()
      .map(({ id, phone, amount, reference, callbackUrl, result }) => ({
        id,
        phone,
        amount,
        reference,
        callbackUrl,
        resultCode: result?.code ?? null,
      })),
  );
}
