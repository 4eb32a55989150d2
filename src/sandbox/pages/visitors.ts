import type { FastifyInstance } from 'fastify';
import { findAccount } from '../core/accounts.ts';
import { addComment, takesComments } from '../core/comments.ts';
import type { Message } from '../core/message-store.ts';
import { addMessage } from '../core/messages.ts';
import { visitorNamed } from '../core/people.ts';
import { asParams, textOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { NETWORKS, PROFILES, type Account } from '../networks/profiles.ts';
import { bubble } from './comments.ts';
import { html, type Html } from './html.ts';
import { pageErrors, sendPage } from './layout.ts';
import { accountLabel } from './parts.ts';
import { feedPath, messagesPath, postPath } from './paths.ts';
import { readVisitorForm, USUAL_NAME, visitorForm } from './visitor-form.ts';

type Address = { network: string; handle: string };

const MESSAGES = '/messages/:network/:handle';
const MOST_SHOWN = 50;

/** Lets a person comment and write messages as a visitor. */
export function serveVisitorPages(app: FastifyInstance, world: World): void {
  app.post<{ Params: { postId: string } }>('/comments/:postId', (request, reply) => {
    const post = world.posts.find(request.params.postId);
    if (!post) throw pageErrors(world).notFound();
    if (!takesComments(post)) throw pageErrors(world).badRequest('This post takes no comments.');
    const { visitor: author, text } = readVisitorForm(world, request, post.account);
    const { id } = addComment(world, post, { author, text });
    return reply.redirect(`${postPath(world, post)}#comment-${id}`, 303);
  });

  app.get<{ Params: Address }>(MESSAGES, (request, reply) => {
    const account = accountAt(world, request.params);
    const name = textOf(asParams(request.query), 'name') ?? USUAL_NAME;
    const content = html`${conversation(world, account, name)} ${otherConversations(world, account, name)}`;
    return sendPage(world, reply, `Messages on ${PROFILES[account.network].name}`, content);
  });

  app.post<{ Params: Address }>(MESSAGES, (request, reply) => {
    const account = accountAt(world, request.params);
    const { visitor, text } = readVisitorForm(world, request, account);
    addMessage(world, { account, visitor, text, isOwn: false });
    return reply.redirect(messagesPath(world, account, visitor.name), 303);
  });
}

function accountAt(world: World, address: Address): Account {
  const network = NETWORKS.find((name) => name === address.network && PROFILES[name].hasMessages);
  const account = network && findAccount(world, network, address.handle);
  if (!account) throw pageErrors(world).notFound();
  return account;
}

function conversation(world: World, account: Account, name: string): Html {
  const messages = world.messages.withVisitor(visitorNamed(account, name).id).slice(-MOST_SHOWN);
  const history =
    messages.length === 0
      ? html`<p class="muted">
          No messages yet. Write as a customer would, and the answer will appear here.
        </p>`
      : html`<div class="thread chat">${messages.map(messageBubble)}</div>
          <a class="link" href="${messagesPath(world, account, name)}">Check for an answer</a>`;
  return html`<section class="card">
    <a class="row" href="${feedPath(world, account)}">${accountLabel(world, account)}</a>
    ${history}
    ${visitorForm({ action: messagesPath(world, account), label: 'Your message', button: 'Send', name })}
  </section>`;
}

function messageBubble({ account, visitor, isOwn, text, attachment, sentAt: time, answers }: Message): Html {
  const notes = [attachment && `Attached ${attachment.type}`, answers && 'Private reply to a comment'];
  return bubble(
    { name: (isOwn ? account : visitor).name, text, time, isOwn },
    notes.filter(Boolean).join(' · '),
  );
}

function otherConversations(world: World, account: Account, name: string): Html | false {
  const { id } = visitorNamed(account, name);
  const latest = world.messages
    .conversationsOf(account)
    .flatMap((messages) => messages.at(-1) ?? [])
    .filter(({ visitor }) => visitor.id !== id)
    .toSorted((a, b) => b.sentAt - a.sentAt)
    .slice(0, MOST_SHOWN);
  const link = ({ visitor, text }: Message) =>
    html`<a class="row" href="${messagesPath(world, account, visitor.name)}">
      <span class="line"
        ><strong><bdi>${visitor.name}</bdi></strong> <span class="muted">${text}</span></span
      >
    </a>`;
  return (
    latest.length > 0 &&
    html`<section class="card">
      <h2>Other visitors</h2>
      ${latest.map(link)}
    </section>`
  );
}
