import type { Comment, CommentChange } from '../../core/comment-store.ts';
import type { Post } from '../../core/posts.ts';
import type { World } from '../../core/world.ts';
import { recordHiding } from './gates.ts';
import type { PostValue } from './lexicon.ts';
import { POST, tidAt, uriOf } from './names.ts';
import { findRecord, recall, refTo, registerHandle, reviseRecord, rootOf, saveRecord } from './records.ts';

export const postUri = ({ account, key = '' }: Post) => uriOf(account.id, POST, key);

/** Gives a post that the owner made in the app its record and its key. */
export function recordOwnersPost(world: World, draft: Post): Post {
  const { id: postId, account, text, publishedAt: indexedAt } = draft;
  const post = { ...draft, key: tidAt(indexedAt, postId) };
  saveRecord(world, {
    uri: postUri(post),
    value: valueOf(text, indexedAt),
    account,
    author: account,
    postId,
    indexedAt,
  });
  return post;
}

/** Keeps the records in step with what people do in the app. A client's own record is there already. */
export function followComments(world: World): void {
  world.events.on('comment', (change: CommentChange, comment: Comment) => {
    if (comment.account.network !== 'bluesky') return;
    const record = findRecord(world, comment.id);
    if (change === 'add' && !record) recordComment(world, comment);
    if (change === 'hide' || change === 'unhide') recordHiding(world, comment);
    if (change === 'remove' && record) saveRecord(world, { ...record, deleted: true });
    if (change === 'edited' && record?.value.$type === POST) {
      const value = { ...record.value, text: comment.text, facets: undefined, ...mentionIn(comment) };
      reviseRecord(world, record, { value });
    }
  });
}

function recordComment(world: World, comment: Comment): void {
  const { id: uri, account, author, postId, parentId, text, writtenAt: indexedAt } = comment;
  const post = world.posts.find(postId ?? '');
  const parent = recall(world, parentId ?? (post ? postUri(post) : ''));
  const reply = parent && { root: rootOf(parent), parent: refTo(parent) };
  const value = { ...valueOf(text, indexedAt), reply, ...mentionIn(comment) };
  registerHandle(world, author);
  saveRecord(world, { uri, value, account, author, postId, isComment: true, indexedAt });
}

function valueOf(text: string, time: number): PostValue {
  return { $type: POST, text, createdAt: new Date(time).toISOString() };
}

/** A mention needs the handle in its text, so it is put first if the visitor left it out. */
function mentionIn({ account, postId, parentId, text: given }: Comment): Partial<PostValue> {
  const name = `@${account.handle}`;
  if (!given.includes(name) && (postId || parentId)) return {};
  const text = given.includes(name) ? given : `${name} ${given}`;
  const byteStart = Buffer.from(text).indexOf(name);
  const features = [{ $type: 'app.bsky.richtext.facet#mention' as const, did: account.id }];
  return { text, facets: [{ index: { byteStart, byteEnd: byteStart + name.length }, features }] };
}
