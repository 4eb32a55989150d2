import type { Comment } from '../../../core/comment-store.ts';
import { hideComment, isOwn, isTopLevel, removeComment } from '../../../core/comments.ts';
import type { Post } from '../../../core/posts.ts';
import { spendQuota } from '../../../core/quota.ts';
import { textOf } from '../../../core/request.ts';
import { HOUR, SECOND } from '../../../core/time.ts';
import type { Account } from '../../profiles.ts';
import { flagOf, graphTime, requireScopes, type Call, type GraphNode } from '../graph/call.ts';
import { writeReply } from '../graph/comments.ts';
import { graphError, invalidParameter, missingObject } from '../graph/errors.ts';
import { viewer, type Fields } from '../graph/fields.ts';
import { expanded, paged } from '../graph/paging.ts';

const SCOPE = 'instagram_manage_comments';
const DEFAULTS = 'text,timestamp';
const LARGEST_PAGE = 50;
const LIKES = { most: 50, within: 5 * SECOND, lock: HOUR };

const COMMENT_FIELDS: Fields<Comment> = {
  id: (comment) => comment.id,
  text: (comment) => comment.text,
  timestamp: (comment) => graphTime(comment.writtenAt),
  username: ({ author }) => author.handle,
  from: ({ author }) => ({ id: author.id, username: author.handle }),
  user: (comment) => (isOwn(comment) ? { id: comment.author.id } : undefined),
  media: (comment) => ({ id: comment.postId }),
  parent_id: (comment) => comment.parentId,
  like_count: (comment) => (comment.liked ? 1 : 0),
  hidden: (comment) => comment.hidden ?? false,
  replies(comment, call, field) {
    const list = listComments(expanded(call, field, `${comment.id}/replies`), comment);
    return list.data.length > 0 ? list : undefined;
  },
};

export function commentNode(call: Call, comment: Comment): GraphNode {
  const { world, params } = call;
  requireScopes(call, SCOPE);
  return {
    GET: () => viewer(call, COMMENT_FIELDS, DEFAULTS)(comment),
    'GET replies': () => listComments(call, comment),
    'POST replies'() {
      if (comment.hidden) throw invalidParameter('A hidden comment cannot be replied to');
      return writeReply(call, comment);
    },
    POST() {
      const hidden = flagOf(params, 'hide');
      if (hidden === undefined) throw invalidParameter('The parameter hide is required');
      if (!isOwn(comment)) hideComment(world, comment, hidden);
      return { success: true };
    },
    DELETE() {
      removeComment(world, comment);
      return { success: true };
    },
  };
}

/** A post's top-level comments or a comment's replies, newest first, with no filter by time. */
export function listComments(call: Call, under: Post | Comment) {
  requireScopes(call, SCOPE);
  const comments = call.world.comments
    .under(under)
    .filter((comment) => 'author' in under || isTopLevel(comment));
  return paged(call, comments.toReversed(), viewer(call, COMMENT_FIELDS, DEFAULTS), LARGEST_PAGE);
}

export function setLike(call: Call, account: Account, liked: boolean) {
  const { world, params } = call;
  if (call.token?.kind !== 'user') throw invalidParameter('This call needs a user access token');
  requireScopes(call, 'instagram_manage_engagement');
  limitLikes(call, account);
  const [commentId, mediaId] = [textOf(params, 'comment_id'), textOf(params, 'media_id')];
  if ((commentId === undefined) === (mediaId === undefined)) {
    throw invalidParameter('Send either comment_id or media_id');
  }
  const comment = world.comments.find(commentId ?? '');
  const target = comment ?? world.posts.find(mediaId ?? '');
  if (target?.account.id !== account.id) throw missingObject(commentId ?? mediaId ?? '');
  if (comment) world.comments.save({ ...comment, liked });
  return { success: true };
}

function limitLikes({ world }: Call, { id }: Account): void {
  const locks = world.journal.table<number>('instagram.like-locks');
  if (!spendQuota(world, `instagram/likes/${id}`, LIKES.most, LIKES.within).allowed) {
    locks.put(id, world.now() + LIKES.lock);
  }
  if ((locks.get(id) ?? 0) > world.now())
    throw graphError(613, '(#613) Too many likes. Try again in an hour.');
}
