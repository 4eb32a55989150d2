import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Comment } from '../../core/comment-store.ts';
import {
  addComment,
  addReply,
  hideComment,
  isOwn,
  isTopLevel,
  removeComment,
  takesComments,
} from '../../core/comments.ts';
import { count } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import type { Post } from '../../core/posts.ts';
import { asParams, listOf, textOf, type Params } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, partsOf, passingFaults } from './admit.ts';
import { publishedReplies, takesReplies, viewComment, viewThread, type Asked } from './comment-views.ts';
import { googleError } from './errors.ts';
import { paged } from './read.ts';

const THREADS = '/youtube/v3/commentThreads';
const COMMENTS = '/youtube/v3/comments';
const LONGEST = 10_000;
const MOST_IDS = 50;
const PAGE_SIZES = { usual: 20, most: 100 };

export function serveComments(app: FastifyInstance, world: World): void {
  app.get(THREADS, (request) => listThreads(world, request));
  app.get(COMMENTS, (request) => listComments(world, request));
  app.post(COMMENTS, (request, reply) => insertReply(world, request, reply));

  app.post(THREADS, (request) => {
    count(world, 'youtube.comment');
    const { account } = admit(world, request, 'write');
    const asked = askedOf(world, request, ['snippet']);
    const snippet = asParams(asParams(request.body).snippet);
    const post = commentable(world, account, textOf(snippet, 'videoId'));
    const text = readText(asParams(asParams(snippet.topLevelComment).snippet));
    if (refusesComment(world, 'youtube')) throw commentsDisabled();
    return viewThread(world, addComment(world, post, { author: account, text }), asked);
  });

  app.post(`${COMMENTS}/setModerationStatus`, (request, reply) => {
    moderate(world, admit(world, request, 'write').account, asParams(request.query));
    return reply.code(204).send();
  });

  app.delete(COMMENTS, (request, reply) => {
    const { account } = admit(world, request, 'write');
    const comment = findComment(world, account, textOf(asParams(request.query), 'id') ?? '');
    if (!comment) throw googleError(404, 'commentNotFound', 'The comment could not be found.');
    if (!isOwn(comment)) throw googleError(403, 'forbidden', 'Only its author may delete a comment.');
    removeComment(world, comment);
    return reply.code(204).send();
  });
}

/** Threads are sorted by their first comment, so a new reply does not bring one forward. */
function listThreads(world: World, request: FastifyRequest) {
  const { account } = admit(world, request, 'listComments');
  const asked = askedOf(world, request, ['snippet', 'replies']);
  const query = asParams(request.query);
  const filter = filterOf(query, ['videoId', 'allThreadsRelatedToChannelId', 'id']);
  choiceOf(query, 'order', ['time', 'relevance']);
  const status =
    choiceOf(query, 'moderationStatus', ['published', 'heldForReview', 'likelySpam']) ?? 'published';
  if (filter === 'allThreadsRelatedToChannelId' && query[filter] !== account.id) {
    throw googleError(404, 'channelNotFound', 'The channel could not be found.');
  }
  const place = filter === 'videoId' ? commentable(world, account, textOf(query, filter)) : account;
  const threads =
    filter === 'id'
      ? commentsNamed(world, account, query)
      : world.comments
          .under(place)
          .filter(({ hidden }) => status === (hidden ? 'heldForReview' : 'published'));
  return paged(request, threads.filter(isTopLevel).toReversed(), PAGE_SIZES, (comment) =>
    viewThread(world, comment, asked),
  );
}

function listComments(world: World, request: FastifyRequest) {
  const { account } = admit(world, request, 'listComments');
  const asked = askedOf(world, request, ['snippet']);
  const query = asParams(request.query);
  const view = (comment: Comment) => viewComment(comment, asked);
  if (filterOf(query, ['parentId', 'id']) === 'id')
    return { items: commentsNamed(world, account, query).map(view) };
  const parent = findComment(world, account, textOf(query, 'parentId') ?? '');
  if (!parent) throw googleError(404, 'commentNotFound', 'The comment could not be found.');
  return paged(request, publishedReplies(world, parent), PAGE_SIZES, view);
}

function insertReply(world: World, request: FastifyRequest, reply: FastifyReply) {
  count(world, 'youtube.reply');
  const { account, token } = admit(world, request, 'write');
  const asked = askedOf(world, request, ['snippet']);
  const snippet = asParams(asParams(request.body).snippet);
  const parentId = textOf(snippet, 'parentId');
  if (!parentId) throw googleError(400, 'parentIdMissing', 'The comment is not linked to a parent comment.');
  const text = readText(snippet);
  const parent = findComment(world, account, parentId);
  if (!parent) throw googleError(404, 'parentCommentNotFound', 'The parent comment could not be found.');
  if (!isTopLevel(parent) || !takesReplies(world, parent)) {
    throw googleError(400, 'operationNotSupported', 'Only a published top-level comment can be replied to.');
  }
  if (refusesComment(world, 'youtube')) throw commentsDisabled();
  return publishUnlessFaulty(world, reply, {
    ...passingFaults(world, token),
    publish: () => viewComment(addReply(world, parent, { author: account, text }), asked),
    refusal: () => googleError(403, 'forbidden', 'The comment could not be created.'),
  });
}

function moderate(world: World, account: Account, query: Params): void {
  const status = choiceOf(query, 'moderationStatus', ['heldForReview', 'published', 'rejected']);
  if (!status) throw googleError(400, 'missingRequiredParameter', 'Required parameter: moderationStatus');
  if (query.banAuthor === 'true' && status !== 'rejected') {
    throw googleError(400, 'banWithoutReject', 'banAuthor can be used only with the status rejected.');
  }
  const comments = commentsNamed(world, account, query);
  if (comments.length < listOf(query, 'id').length || comments.some(isOwn)) {
    throw googleError(400, 'processingFailure', 'The API server failed to successfully process the request.');
  }
  for (const comment of comments) {
    if (status === 'rejected') removeComment(world, comment);
    else hideComment(world, comment, status === 'heldForReview');
  }
}

function commentsNamed(world: World, account: Account, query: Params): Comment[] {
  const ids = listOf(query, 'id');
  if (ids.length === 0 || ids.length > MOST_IDS) {
    throw googleError(400, 'invalidFilters', `id must name from 1 to ${MOST_IDS} comments.`);
  }
  return ids.flatMap((id) => findComment(world, account, id) ?? []);
}

function findComment(world: World, account: Account, id: string): Comment | undefined {
  const comment = world.comments.find(id);
  return comment?.account.id === account.id ? comment : undefined;
}

function commentable(world: World, account: Account, videoId = ''): Post {
  const post = world.posts.find(videoId);
  if (post?.account.id !== account.id)
    throw googleError(404, 'videoNotFound', 'The video could not be found.');
  if (!takesComments(post)) throw commentsDisabled();
  return post;
}

function readText(snippet: Params): string {
  const text = textOf(snippet, 'textOriginal') ?? '';
  if (text.trim() === '') throw googleError(400, 'commentTextRequired', 'The comment has no text.');
  if (text.length > LONGEST)
    throw googleError(400, 'commentTextTooLong', 'The comment has too many characters.');
  return text;
}

function askedOf(world: World, request: FastifyRequest, known: string[]): Asked {
  const format = choiceOf(asParams(request.query), 'textFormat', ['html', 'plainText']);
  return { parts: partsOf(world, request, known), isPlainText: format === 'plainText' };
}

function filterOf(query: Params, filters: string[]): string {
  const [filter, another] = filters.filter((name) => name in query);
  if (!filter) throw googleError(400, 'missingRequiredParameter', `Expected one of: ${filters.join(', ')}`);
  if (another)
    throw googleError(400, 'incompatibleParameters', `Incompatible parameters: ${filter}, ${another}`);
  return filter;
}

function choiceOf(query: Params, name: string, choices: string[]): string | undefined {
  const choice = textOf(query, name);
  if (choice === undefined || choices.includes(choice)) return choice;
  throw googleError(400, 'invalidParameter', `${name} must be one of: ${choices.join(', ')}`);
}

function commentsDisabled() {
  return googleError(403, 'commentsDisabled', 'The video has disabled comments.', 'youtube.commentThread');
}
