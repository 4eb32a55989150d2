import { addOwnComment } from '../../../core/comments.ts';
import { count } from '../../../core/counters.ts';
import { refusesComment } from '../../../core/faults.ts';
import type { Post } from '../../../core/posts.ts';
import { textOf } from '../../../core/request.ts';
import { requireScopes, type Call } from './call.ts';
import { graphError, invalidParameter } from './errors.ts';

/** Meta states no limits for comments. These are the ones that its own apps keep to. */
const RULES = {
  facebook: { scope: 'pages_manage_engagement', longest: 8000 },
  instagram: { scope: 'instagram_manage_comments', longest: 2200 },
};

export function writeComment(call: Call, network: keyof typeof RULES, post: Post) {
  const { world, params } = call;
  const { scope, longest } = RULES[network];
  count(world, `${network}.comment`);
  requireScopes(call, scope);
  const message = textOf(params, 'message') ?? '';
  if (post.format === 'story') throw invalidParameter('A story takes no comments');
  if (message.trim() === '' || message.length > longest) {
    throw invalidParameter(`message must have from 1 to ${longest} characters`);
  }
  if (refusesComment(world, network)) {
    throw graphError(368, 'The action attempted has been deemed abusive or is otherwise disallowed.');
  }
  return { id: addOwnComment(world, post, message).id };
}
