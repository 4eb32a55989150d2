import type { FastifyInstance, FastifyRequest } from 'fastify';
import { asParams, entryOf, textOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from '../pages/html.ts';
import { pageErrors, sendPage } from '../pages/layout.ts';
import { shillings } from '../pages/parts.ts';
import { callBack, expireIfDue, latestPrompt, settle, type Prompt } from './prompts.ts';

const FAILURES: Record<string, string> = {
  1: 'Balance too low',
  4: 'Daily limit reached',
  26: 'M-Pesa is busy',
  1001: 'Another menu is open',
  1019: 'Request expired',
  1032: 'Cancel',
  1037: 'No answer',
  2001: 'Wrong PIN',
};

export function servePhone(app: FastifyInstance, world: World): void {
  const promptOf = (request: FastifyRequest) => {
    const phone = textOf(asParams(request.query), 'phone') ?? '';
    if (!/^254\d{9}$/.test(phone))
      throw pageErrors(world).badRequest('Add ?phone= and a number such as 254712345678 to the address.');
    const prompt = expireIfDue(world, latestPrompt(world, phone));
    return { phone, prompt: prompt?.fault === 'no-prompt' ? undefined : prompt };
  };

  app.get('/phone', (request, reply) => {
    const { phone, prompt } = promptOf(request);
    const content = prompt && !prompt.result ? promptForm(prompt) : idleScreen(phone, prompt);
    return sendPage(world, reply, `Simulated phone ${phone}`, content);
  });

  app.post('/phone', async (request, reply) => {
    const { phone, prompt } = promptOf(request);
    const form = asParams(request.body);
    const code = textOf(form, 'code') ?? '';
    if (code !== '0' && !entryOf(FAILURES, code))
      throw pageErrors(world).badRequest('Go back and press one of the buttons.');
    if (prompt && !prompt.result && prompt.id === form.prompt)
      await callBack(world, settle(world, prompt, code), 'once');
    return reply.redirect(`?phone=${phone}`, 303);
  });
}

function promptForm({ id, amount, shortcode, reference }: Prompt): Html {
  return html`<form method="post">
    <input type="hidden" name="prompt" value="${id}" />
    <section class="card">
      <h2>M-Pesa</h2>
      <p>Pay ${shillings(amount)} to ${shortcode}, account ${reference}?</p>
      <p class="muted">No money moves. The prompt lasts one minute.</p>
      <button class="primary" name="code" value="0">Pay ${shillings(amount)}</button>
    </section>
    <section class="card">
      <h2>Or make it fail</h2>
      <div class="buttons">
        ${Object.entries(FAILURES).map(([code, label]) => html`<button name="code" value="${code}">${label}</button>`)}
      </div>
    </section>
  </form>`;
}

function idleScreen(phone: string, prompt: Prompt | undefined): Html {
  const result = prompt?.result;
  const ending =
    result?.code === '0'
      ? `${result.receipt} confirmed. ${shillings(prompt?.amount ?? 0)} paid. You can go back to the app.`
      : `The last request was not paid: ${entryOf(FAILURES, result?.code ?? '') ?? `code ${result?.code}`}.`;
  return html`<section class="card">
    <p>${result ? ending : 'No prompt is open. Start a payment with this number.'}</p>
    <a class="link" href="?phone=${phone}">Check for a prompt</a>
  </section>`;
}
