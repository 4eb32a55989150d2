import { addReply, isOwn, removeComment } from '../../core/comments.ts';
import { count, nextId } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import { textOf, type Params } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { requireScope, type Call } from './call.ts';
import { answerable, containers, statusOf } from './containers.ts';
import type { Entry } from './entries.ts';
import { deadToken, invalid, missingObject, notAvailable, THREADS_ERRORS, throttled } from './errors.ts';
import { recordUse, requireRoom } from './limits.ts';
import { tokens } from './oauth.ts';

const refusedContent = () => invalid('This content cannot be published.');

/** Done before the token is checked, since refused calls count too. */
export function countPublishing(world: World, params: Params): void {
  const replyTo = containers(world).get(textOf(params, 'creation_id') ?? '')?.replyTo;
  const isAnswer = replyTo !== undefined && world.comments.find(replyTo) !== undefined;
  count(world, isAnswer ? 'threads.reply' : 'threads.publish');
  if (replyTo !== undefined && !isAnswer) count(world, 'threads.comment');
}

export function publishContainer(call: Call) {
  const { world, account } = call;
  requireScope(call, 'threads_content_publish');
  const container = publishable(call);
  const { text, media, link, options, replyTo } = container;
  const parent = replyTo === undefined ? undefined : answerable(call, replyTo);
  const action = parent ? 'reply' : 'post';
  requireRoom(call, action);
  if (parent && refusesComment(world, 'threads')) throw refusedContent();

  const store = () => {
    if (parent?.comment) return addReply(world, parent.comment, { author: account, text }).id;
    const id = nextId(world);
    const threadId = parent && (parent.rootId ?? parent.id);
    world.posts.add({ id, account, text, media, link, options, replyTo, threadId, publishedAt: world.now() });
    return id;
  };
  return publishUnlessFaulty(world, call.reply, {
    network: 'threads',
    publish() {
      const id = store();
      containers(world).put(container.id, { ...container, published: true });
      recordUse(call, action);
      return { id };
    },
    serverError: THREADS_ERRORS.serverError,
    refusal: refusedContent,
    rateLimit: throttled,
    expireToken() {
      tokens(world).end(call.token);
      return deadToken();
    },
  });
}

export function deleteEntry(call: Call, { id, post, comment }: Entry) {
  requireScope(call, 'threads_delete');
  if (comment && !isOwn(comment)) throw missingObject(id);
  requireRoom(call, 'delete');
  if (post) call.world.posts.remove(post);
  if (comment) removeComment(call.world, comment);
  recordUse(call, 'delete');
  return { success: true, deleted_id: id };
}

function publishable({ world, params, account }: Call) {
  const id = textOf(params, 'creation_id');
  if (!id) throw invalid('The parameter creation_id is required.');
  const container = containers(world).get(id);
  if (container?.account.id !== account.id) throw notAvailable();
  const status = statusOf(world, container);
  if (status === 'IN_PROGRESS' || status === 'EXPIRED') throw notAvailable();
  if (status !== 'FINISHED') throw invalid(`The container’s status is ${status}.`);
  if (container.isCarouselItem) throw invalid('A carousel item cannot be published on its own.');
  return container;
}
