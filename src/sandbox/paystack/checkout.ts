import type { FastifyInstance } from 'fastify';
import { asParams, textOf, webUrl } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from '../pages/html.ts';
import { pageErrors, sendPage } from '../pages/layout.ts';
import { shillings } from '../pages/parts.ts';
import { references, sendWebhook, settle, transactions, type Transaction } from './transactions.ts';

type ByCode = { Params: { code: string } };

export function serveCheckout(app: FastifyInstance, world: World): void {
  const find = (code: string) => {
    const transaction = transactions(world).get(references(world).get(code) ?? '');
    if (transaction?.accessCode !== code) throw pageErrors(world).notFound();
    return transaction;
  };

  app.get<ByCode>('/checkout/:code', (request, reply) =>
    sendPage(world, reply, 'Simulated card payment', checkoutPage(find(request.params.code))),
  );

  app.post<ByCode>('/checkout/:code', async (request, reply) => {
    const transaction = find(request.params.code);
    const { decision } = asParams(request.body);
    const isOpen = transaction.paidAt === undefined;
    if (isOpen && decision === 'decline') {
      settle(world, transaction, 'failed');
      return reply.redirect(transaction.accessCode, 303);
    }
    if (isOpen && decision === 'pay') await sendWebhook(world, settle(world, transaction, 'success'), 'once');
    const cancelUrl =
      decision === 'cancel' ? webUrl(textOf(transaction.metadata ?? {}, 'cancel_action')) : undefined;
    return reply.redirect(cancelUrl?.href ?? returnUrl(transaction) ?? transaction.accessCode, 303);
  });
}

function returnUrl({ callbackUrl, reference }: Transaction): string | undefined {
  const url = webUrl(callbackUrl);
  url?.searchParams.set('trxref', reference);
  url?.searchParams.set('reference', reference);
  return url?.href;
}

function checkoutPage(transaction: Transaction): Html {
  const { email, amount, outcome, paidAt } = transaction;
  const price = shillings(amount / 100);
  if (paidAt !== undefined) {
    const back = returnUrl(transaction);
    return html`<section class="card">
      <p>${price} has been paid.</p>
      ${back && html`<a class="link" href="${back}">Back to the app</a>`}
    </section>`;
  }
  return html`<form class="card" method="post">
    <h2>${price}</h2>
    <p>${email} pays with a sample Visa card ending 4081.</p>
    <p class="muted">This stands for Paystack’s checkout. No money moves.</p>
    ${outcome === 'failed' && html`<p role="alert"><strong>The card was declined.</strong> Try again, or cancel.</p>`}
    <button class="primary" name="decision" value="pay">Pay ${price}</button>
    <div class="buttons">
      <button name="decision" value="decline">Decline the card</button>
      <button name="decision" value="cancel">Cancel</button>
    </div>
  </form>`;
}
