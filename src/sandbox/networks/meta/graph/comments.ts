import type { Comment } from '../../../core/comment-store.ts';
import { addComment, addReply, takesComments } from '../../../core/comments.ts';
import { count } from '../../../core/counters.ts';
import { refusesComment } from '../../../core/faults.ts';
import type { Post } from '../../../core/posts.ts';
import { textOf } from '../../../core/request.ts';
import type { Account } from '../../profiles.ts';
import { requireScopes, requireTask, type Call } from './call.ts';
import { graphError, invalidParameter } from './errors.ts';
import { answerUnlessFaulty } from './faults.ts';

/** Meta states no limits for comments. These are the ones that its own apps keep to. */
const FACEBOOK = { scope: 'pages_manage_engagement', longest: 8000 };
const INSTAGRAM = { scope: 'instagram_manage_comments', longest: 2200 };

export function writeComment(call: Call, post: Post, idOf = ({ id }: Comment) => id) {
  const { account } = post;
  count(call.world, `${account.network}.comment`);
  const text = readText(call, account, post);
  return { id: idOf(addComment(call.world, post, { author: account, text })) };
}

export function writeReply(call: Call, comment: Comment, idOf = ({ id }: Comment) => id) {
  const { world } = call;
  const { account, postId = '' } = comment;
  count(world, `${account.network}.reply`);
  const text = readText(call, account, world.posts.find(postId));
  return answerUnlessFaulty(call, account, disallowed, () => ({
    id: idOf(addReply(world, comment, { author: account, text })),
  }));
}

function readText(call: Call, account: Account, post: Post | undefined): string {
  const { scope, longest } = account.network === 'facebook' ? FACEBOOK : INSTAGRAM;
  requireScopes(call, scope);
  requireTask(call, account, 'MODERATE');
  const message = textOf(call.params, 'message') ?? '';
  if (post && !takesComments(post)) throw invalidParameter('This post takes no comments');
  if (message.trim() === '' || message.length > longest) {
    throw invalidParameter(`message must have from 1 to ${longest} characters`);
  }
  if (refusesComment(call.world, account.network)) throw disallowed();
  return message;
}

function disallowed() {
  return graphError(368, 'The action attempted has been deemed abusive or is otherwise disallowed.');
}
