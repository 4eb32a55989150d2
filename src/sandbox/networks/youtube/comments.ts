import type { FastifyInstance } from 'fastify';
import { addOwnComment, type Comment } from '../../core/comments.ts';
import { count } from '../../core/counters.ts';
import { commentsOn } from '../../core/engagement.ts';
import { refusesComment } from '../../core/faults.ts';
import type { Post } from '../../core/posts.ts';
import { asParams, textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, partsOf } from './admit.ts';
import { googleError } from './errors.ts';
import { paged } from './read.ts';
import { googleTime } from './videos.ts';

const ROUTE = '/youtube/v3/commentThreads';
const LONGEST = 10_000;

export function serveComments(app: FastifyInstance, world: World): void {
  app.post(ROUTE, (request) => {
    count(world, 'youtube.comment');
    const { account } = admit(world, request, 'write');
    partsOf(world, request, ['snippet']);
    const snippet = asParams(asParams(request.body).snippet);
    const post = commentable(world, account, textOf(snippet, 'videoId'));
    const text = textOf(asParams(asParams(snippet.topLevelComment).snippet), 'textOriginal') ?? '';
    if (text.trim() === '') throw googleError(400, 'commentTextRequired', 'The comment has no text.');
    if (text.length > LONGEST)
      throw googleError(400, 'commentTextTooLong', 'The comment has too many characters.');
    if (refusesComment(world, 'youtube')) throw commentsDisabled();
    return viewThread(post, addOwnComment(world, post, text));
  });

  app.get(ROUTE, (request) => {
    const { account } = admit(world, request, 'listComments');
    partsOf(world, request, ['snippet', 'replies']);
    const post = commentable(world, account, textOf(asParams(request.query), 'videoId'));
    return paged(request, commentsOn(world, post).toReversed(), { usual: 20, most: 100 }, (comment) =>
      viewThread(post, comment),
    );
  });
}

function commentable(world: World, account: Account, videoId = ''): Post {
  const post = world.posts.find(videoId);
  if (post?.account.id !== account.id)
    throw googleError(404, 'videoNotFound', 'The video could not be found.');
  if (post.options?.selfDeclaredMadeForKids) throw commentsDisabled();
  return post;
}

function viewThread({ id: videoId }: Post, { id, text, author, authorId, writtenAt }: Comment) {
  const snippet = {
    textDisplay: text,
    textOriginal: text,
    authorDisplayName: `@${author}`,
    authorChannelId: { value: authorId },
    publishedAt: googleTime(writtenAt),
    likeCount: 0,
  };
  return {
    kind: 'youtube#commentThread',
    id,
    snippet: { videoId, topLevelComment: { id, snippet }, totalReplyCount: 0, canReply: true },
  };
}

function commentsDisabled() {
  return googleError(403, 'commentsDisabled', 'The video has disabled comments.', 'youtube.commentThread');
}
