import { serialOf, type Comment } from '../../../core/comment-store.ts';
import { hideComment, isOwn, isTopLevel, removeComment } from '../../../core/comments.ts';
import type { Post } from '../../../core/posts.ts';
import { textOf } from '../../../core/request.ts';
import { feedPath, postPath } from '../../../pages/paths.ts';
import type { Account } from '../../profiles.ts';
import {
  flagOf,
  graphTime,
  requireAccess,
  requirePageToken,
  requireTask,
  timeOf,
  type Call,
  type GraphNode,
} from '../graph/call.ts';
import { writeReply } from '../graph/comments.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { viewer, viewerOf, type Fields } from '../graph/fields.ts';
import { expanded, paged } from '../graph/paging.ts';
import { takesPrivateReply } from '../messaging/send.ts';

const DEFAULTS = 'created_time,from,message';
const READING_SCOPES = ['pages_read_engagement', 'pages_read_user_content'];

const TAGGED_FIELDS: Fields<Comment> = {
  id: (comment) => comment.id,
  message: (comment) => comment.text,
  created_time: (comment) => graphTime(comment.writtenAt),
  tagged_time: (comment) => graphTime(comment.writtenAt),
  from: ({ author }) => ({ id: author.id, name: author.name }),
  permalink_url({ id, postId = '', account }, { origin, world }) {
    const post = world.posts.find(postId);
    return `${origin}${post ? postPath(world, post) : feedPath(world, account)}?comment_id=${serialOf(id)}`;
  },
};

const { tagged_time: _taggedTime, ...SHARED_FIELDS } = TAGGED_FIELDS;

const COMMENT_FIELDS: Fields<Comment> = {
  ...SHARED_FIELDS,
  parent({ parentId = '' }, call, { nested = DEFAULTS }) {
    const parent = call.world.comments.find(parentId);
    return parent && viewerOf(call, COMMENT_FIELDS, nested)(parent);
  },
  attachment: () => undefined,
  message_tags: () => undefined,
  like_count: (comment) => (comment.liked ? 1 : 0),
  user_likes: (comment) => comment.liked ?? false,
  comment_count: (comment, { world }) => world.comments.under(comment).length,
  is_hidden: (comment) => comment.hidden ?? false,
  can_comment: () => true,
  can_like: () => true,
  can_remove: () => true,
  can_hide: (comment) => !isOwn(comment),
  can_reply_privately: (comment, { world }) => takesPrivateReply(world, comment),
  comments(comment, call, field) {
    const list = listComments(expanded(call, field, `${comment.id}/comments`), comment);
    return list.data.length > 0 || list.summary ? list : undefined;
  },
};

export function commentNode(call: Call, comment: Comment): GraphNode {
  const { world, params } = call;
  requireAccess(call, comment.account, comment.id);
  const moderate = (scope: string, act: () => void) => () => {
    requirePageToken(call, scope);
    requireTask(call, comment.account, 'MODERATE');
    act();
    return { success: true };
  };
  const like = (liked: boolean) =>
    moderate('pages_manage_engagement', () => world.comments.save({ ...comment, liked }));

  return {
    GET() {
      requirePageToken(call, ...READING_SCOPES);
      requireTask(call, comment.account, 'MODERATE');
      return viewer(call, COMMENT_FIELDS, DEFAULTS)(comment);
    },
    'GET comments': () => listComments(call, comment),
    'POST comments'() {
      requirePageToken(call);
      return writeReply(call, comment, (reply) => createdId(call, reply));
    },
    'POST likes': like(true),
    'DELETE likes': like(false),
    POST: moderate('pages_manage_engagement', () => {
      const hidden = flagOf(params, 'is_hidden');
      if (hidden === undefined) throw invalidParameter('The parameter is_hidden is required');
      if (isOwn(comment))
        throw graphError(200, '(#200) Can not hide or unhide this comment', { status: 403 });
      hideComment(world, comment, hidden);
    }),
    DELETE: moderate(isOwn(comment) ? 'pages_manage_engagement' : 'pages_read_user_content', () =>
      removeComment(world, comment),
    ),
  };
}

export function listComments(call: Call, under: Post | Comment) {
  const { world, params } = call;
  const view = viewer(call, COMMENT_FIELDS, DEFAULTS);
  const filter = choiceOf(call, 'filter', ['toplevel', 'stream']);
  const order = choiceOf(call, 'order', ['chronological', 'reverse_chronological']);
  if (call.token?.kind === 'user') return { data: [], summary: undefined };
  requirePageToken(call, ...READING_SCOPES);
  // A total alone needs no task: it is the comments' ids that do.
  if (textOf(params, 'limit') !== '0') requireTask(call, under.account, 'MODERATE');

  const isFlat = filter === 'stream' || 'author' in under;
  const all = world.comments.under(under).filter((comment) => isFlat || isTopLevel(comment));
  const comments = inRange(call, all);
  return {
    ...paged(call, order === 'reverse_chronological' ? comments.toReversed() : comments, view),
    summary: flagOf(params, 'summary') ? { total_count: all.length } : undefined,
  };
}

/** Visitors' own posts that tag the Page. */
export function listTagged(call: Call, page: Account) {
  requirePageToken(call, ...READING_SCOPES);
  const mentions = call.world.comments
    .under(page)
    .filter((comment) => !comment.postId && isTopLevel(comment));
  return paged(
    call,
    inRange(call, mentions).toReversed(),
    viewer(call, TAGGED_FIELDS, 'message,tagged_time'),
  );
}

/** On a reel, the id that a new comment is given begins otherwise than its id in lists. */
export function createdId({ world }: Call, { id, postId = '' }: Comment): string {
  const post = world.posts.find(postId);
  return post?.format === 'reel' ? `${post.media[0]?.id}_${serialOf(id)}` : id;
}

function inRange(call: Call, comments: Comment[]): Comment[] {
  const since = timeOf(call.params, 'since') ?? 0;
  const until = timeOf(call.params, 'until') ?? Infinity;
  return comments.filter(({ writtenAt }) => writtenAt >= since && writtenAt <= until);
}

function choiceOf({ params }: Call, name: string, choices: string[]): string | undefined {
  const choice = textOf(params, name);
  if (choice === undefined || choices.includes(choice)) return choice;
  throw invalidParameter(`Param ${name} must be one of {${choices.join(', ')}}`);
}
