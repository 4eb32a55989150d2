import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { messageBody } from '../../src/contract/webhook-events.ts';
import { WEBHOOK_EVENTS } from '../../src/domain/automation/webhooks.ts';
import { claimDue } from '../../src/server/features/webhooks/dispatcher.ts';
import { takeTurn } from '../../src/server/features/webhooks/take-turn.ts';

/** What tests of webhooks do with a server that trusts this receiver. */
export function webhookControls(app, receiver) {
  async function send(wait = 0) {
    app.advance(wait);
    await app.readEvents();
    for (let due; (due = await claimDue(app.services, 100)).length > 0;)
      await Promise.all(due.map((webhook) => takeTurn(app.services, webhook, new AbortController().signal)));
  }

  async function listen(user, events: readonly string[] = WEBHOOK_EVENTS) {
    await app.readEvents();
    const path = `/${randomUUID()}`;
    const { id, secret } = await user.call('POST /api/webhooks', {
      body: { url: receiver.origin + path, events },
    });
    const params = { id };
    return {
      params,
      secret,
      requests: () => receiver.sentTo(path),
      answer: (answer) => receiver.answer(path, answer),
      /** Each has passed the reference verifier, and has exactly the fields that the OpenAPI document gives. */
      received: (): any[] =>
        receiver.sentTo(path).map(({ body, headers }) => {
          const message: any = new Webhook(secret).verify(body, headers);
          expect(messageBody(message.type).parse(message)).toEqual(message);
          return message;
        }),
      view: async () => (await user.call('GET /api/webhooks')).webhooks.find((one) => one.id === id),
      log: async () => (await user.call('GET /api/webhooks/:id/messages', { params })).messages,
    };
  }

  /** A user with one webhook, whose events are sales. */
  async function seller(user?: any) {
    const who = user ?? (await app.newUser());
    const { product } = await who.call('POST /api/products', { body: { name: 'Honey', price: '850' } });
    const sell = () =>
      who.call('POST /api/sales', { body: { productId: product.id, idempotencyKey: randomUUID() } });
    return { user: who, sell, ...(await listen(who)) };
  }

  return { send, listen, seller };
}
