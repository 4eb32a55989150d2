import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { serialOf } from '../core/comment-store.ts';
import {
  addComment,
  addMention,
  addReply,
  editComment,
  hideComment,
  isOwn,
  removeComment,
  takesComments,
} from '../core/comments.ts';
import { count } from '../core/counters.ts';
import { ATTACHMENT_TYPES } from '../core/message-store.ts';
import { addMessage, unsendMessage } from '../core/messages.ts';
import { LONGEST_NAME, meetVisitor } from '../core/people.ts';
import type { World } from '../core/world.ts';
import { PROFILES, type Account } from '../networks/profiles.ts';
import { failure, readInput } from './guard.ts';
import { accountOf, networkWhere, pastTime } from './inputs.ts';

const id = z.string().min(1);
const text = z.string().max(10_000).regex(/\S/, 'Give some text');
const author = z.string().trim().min(1).max(LONGEST_NAME).optional();

/** What people do on the networks themselves: visitors, and the owner in the network's own app. */
export function serveVisitorControls(app: FastifyInstance, world: World): void {
  const words = { text, author, time: pastTime(world) };
  const account = z.string().optional();

  function control<Input>(path: string, schema: z.ZodType<Input>, act: (input: Input) => object | void) {
    app.post(path, async (request) => {
      const input = readInput(schema, request.body);
      const pushes: Promise<(number | null)[]>[] = [];
      const collect = (push: (typeof pushes)[number]) => pushes.push(push);
      world.events.on('push', collect);
      try {
        return answerAfter(pushes, act(input));
      } finally {
        world.events.off('push', collect);
      }
    });
  }

  control('/comment', z.strictObject({ postId: id, parentId: id.optional(), ...words }), (input) => {
    const post = world.posts.find(serialOf(input.postId));
    if (!post) throw failure(404, 'not_found', 'postId: GET /control/posts has no post with this id.');
    if (!takesComments(post)) throw failure(400, 'invalid_input', 'postId: this post takes no comments.');
    const parent = input.parentId === undefined ? undefined : commentWith(world, input.parentId);
    if (parent && parent.postId !== post.id) {
      throw failure(400, 'invalid_input', 'parentId: this comment is not under that post.');
    }
    const draft = {
      author: visitor(world, post.account, input.author),
      text: input.text,
      writtenAt: input.time,
    };
    const comment = parent ? addReply(world, parent, draft) : addComment(world, post, draft);
    return { id: comment.id, key: world.comments.find(comment.id)?.key, author: comment.author };
  });

  const mentioned = networkWhere(({ hasMentions }) => hasMentions).default('x');
  control('/mention', z.strictObject({ network: mentioned, account, ...words }), (input) => {
    const to = accountOf(world, input);
    const draft = { author: visitor(world, to, input.author), text: input.text, writtenAt: input.time };
    return { id: addMention(world, to, draft).id, author: draft.author };
  });

  const messageSchema = z
    .strictObject({
      network: networkWhere(({ hasMessages }) => hasMessages),
      account,
      ...words,
      text: text.optional(),
      attachment: z.enum(ATTACHMENT_TYPES).optional(),
    })
    .refine((input) => input.text ?? input.attachment, { path: ['text'], error: 'Give some text' });
  control('/message', messageSchema, (input) => {
    const to = accountOf(world, input);
    const attachment = input.attachment && {
      type: input.attachment,
      url: `https://cdn.sandbox.invalid/${input.attachment}`,
    };
    const draft = { account: to, visitor: visitor(world, to, input.author), isOwn: false, attachment };
    return {
      id: addMessage(world, { ...draft, text: input.text ?? '' }, input.time).id,
      author: draft.visitor,
    };
  });

  control('/edit', z.strictObject({ id, text }), (input) =>
    editComment(world, commentWith(world, input.id), input.text),
  );

  control('/delete', z.strictObject({ id }), (input) => {
    const message = world.messages.find(input.id);
    if (message) unsendMessage(world, message);
    else removeComment(world, commentWith(world, input.id));
  });

  control('/hide', z.strictObject({ id, hidden: z.boolean().default(true) }), (input) => {
    const comment = commentWith(world, input.id);
    if (isOwn(comment)) throw failure(400, 'invalid_input', 'id: an account cannot hide its own comment.');
    const { name, cannotHide } = PROFILES[comment.account.network];
    if (cannotHide) throw failure(400, 'invalid_input', `id: ${name} cannot hide comments.`);
    hideComment(world, comment, input.hidden);
  });

  control('/answer', z.strictObject({ id, text, private: z.boolean().default(false) }), (input) => {
    const message = world.messages.find(input.id);
    const own = { isOwn: true, text: input.text };
    if (message) {
      return { id: addMessage(world, { ...own, account: message.account, visitor: message.visitor }).id };
    }
    const comment = commentWith(world, input.id);
    const { account: owner } = comment;
    if (!input.private)
      return { id: addReply(world, comment, { author: owner, text: input.text, inApp: true }).id };
    if (!PROFILES[owner.network].hasMessages || isOwn(comment) || comment.answeredPrivately) {
      throw failure(400, 'invalid_input', 'private: this comment takes no private reply.');
    }
    world.comments.save({ ...comment, answeredPrivately: true });
    return {
      id: addMessage(world, { ...own, account: owner, visitor: comment.author, answers: comment.id }).id,
    };
  });
}

async function answerAfter(pushes: Promise<(number | null)[]>[], result: object | void) {
  return { success: true, ...result, deliveries: (await Promise.all(pushes)).flat() };
}

/** Without a name, it is somebody new each time. */
function visitor(world: World, account: Account, name: string | undefined) {
  return meetVisitor(world, account, name ?? `Sample Visitor ${count(world, 'visitors')}`);
}

function commentWith(world: World, commentId: string) {
  const comment = world.comments.find(commentId);
  if (!comment) throw failure(404, 'not_found', `The sandbox holds no comment with the id ${commentId}.`);
  return comment;
}
