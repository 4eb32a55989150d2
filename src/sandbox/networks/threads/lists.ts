import { hideComment, isOwn, isTopLevel } from '../../core/comments.ts';
import type { World } from '../../core/world.ts';
import { flagOf, timeOf } from '../meta/graph/call.ts';
import { paged, requireScope, viewer, type Call } from './call.ts';
import { entryOfComment, entryOfPost, newestFirst, type Entry } from './entries.ts';
import { invalid } from './errors.ts';
import { ENTRY_FIELDS } from './fields.ts';

/** Replies are listed apart, and the later parts of a thread are replies. */
export function listPosts(call: Call) {
  const posts = call.world.posts.newestOf(call.account).filter(({ replyTo }) => !replyTo);
  const view = viewer(call, ENTRY_FIELDS);
  return paged(call, inRange(call, posts), (post) => view(entryOfPost(post)));
}

export function listOwnReplies(call: Call) {
  const { world, account } = call;
  requireScope(call, 'threads_read_replies');
  const parts = world.posts.newestOf(account).filter(({ replyTo }) => replyTo);
  const answers = world.comments.under(account).filter(isOwn);
  const entries = [...parts.map(entryOfPost), ...answers.map((answer) => entryOfComment(world, answer))];
  return paged(call, newestFirst(inRange(call, entries)), viewer(call, ENTRY_FIELDS));
}

export function listMentions(call: Call) {
  const { world, account } = call;
  requireScope(call, 'threads_manage_mentions');
  const entries = world.comments
    .under(account)
    .filter((comment) => !isOwn(comment))
    .filter(
      (comment) => (!comment.postId && isTopLevel(comment)) || comment.text.includes(`@${account.handle}`),
    )
    .map((mention) => entryOfComment(world, mention));
  return paged(call, newestFirst(inRange(call, entries)), viewer(call, ENTRY_FIELDS));
}

export function listReplies(call: Call, entry: Entry, gather: (world: World, entry: Entry) => Entry[]) {
  requireScope(call, 'threads_read_replies');
  const replies = newestFirst(gather(call.world, entry));
  if (flagOf(call.params, 'reverse') === false) replies.reverse();
  return paged(call, replies, viewer(call, ENTRY_FIELDS));
}

export function manageReply(call: Call, { comment, replyTo, rootId }: Entry) {
  requireScope(call, 'threads_manage_replies');
  const hide = flagOf(call.params, 'hide');
  if (hide === undefined) throw invalid('The parameter hide is required.');
  if (!comment?.postId || isOwn(comment) || replyTo !== rootId) {
    throw invalid('Only another person’s top-level reply to your own post can be hidden.');
  }
  hideComment(call.world, comment, hide);
  return { success: true };
}

function inRange<Item extends { publishedAt: number }>({ params }: Call, items: Item[]): Item[] {
  const since = timeOf(params, 'since') ?? 0;
  const until = timeOf(params, 'until') ?? Infinity;
  return items.filter(({ publishedAt }) => publishedAt >= since && publishedAt <= until);
}
