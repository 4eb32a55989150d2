import type { FastifyInstance } from 'fastify';
import { ACCESS_RULE, mayControl } from '../control/access.ts';
import { guardCalls, readInput } from '../control/guard.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from '../pages/html.ts';
import { errorPage, sendPage } from '../pages/layout.ts';
import { pagedList, timeLabel } from '../pages/parts.ts';
import { letterSchema, messagesIn, receive, type Message } from './messages.ts';

export async function serveMail(app: FastifyInstance, world: World): Promise<void> {
  app.get('/mail', (request, reply) => {
    if (!mayControl(world, request)) throw errorPage(world, 401, 'The inbox needs its key', ACCESS_RULE);
    const messages = messagesIn(world).toReversed();
    const empty = html`<p class="card">No mail yet. Whatever the app sends appears here, newest first.</p>`;
    return sendPage(world, reply, 'Inbox', messages.length > 0 ? pagedList(request, messages, card) : empty);
  });

  await app.register(
    async (calls) => {
      guardCalls(calls, world);
      calls.post('/send', ({ body }) => ({
        success: true,
        id: receive(world, readInput(letterSchema, body)),
      }));
    },
    { prefix: '/mail' },
  );
}

function card({ from, to, subject, text, receivedAt }: Message): Html {
  return html`<article class="card">
    <h2>${subject || 'No subject'}</h2>
    <p class="muted">To ${to}<br />From ${from}<br />${timeLabel(receivedAt)}</p>
    <p class="text" dir="auto">${withLinks(text)}</p>
  </article>`;
}

function withLinks(text: string): (Html | string)[] {
  // Splitting on a group leaves the matches at the odd positions.
  return text
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
    .map((part, index) => (index % 2 === 1 ? html`<a href="${part}">${part}</a>` : part));
}
