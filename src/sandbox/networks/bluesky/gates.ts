import type { Comment } from '../../core/comment-store.ts';
import { hideComment } from '../../core/comments.ts';
import type { World } from '../../core/world.ts';
import type { GateValue } from './lexicon.ts';
import { GATE, partsOf, uriOf } from './names.ts';
import { findRecord, recall, rootOf, saveRecord } from './records.ts';

/** A thread's gate has the key of its first post. */
export function gateUriOf(postUri: string): string {
  const { repo, rkey } = partsOf(postUri);
  return uriOf(repo, GATE, rkey);
}

function gateOf(world: World, postUri: string): GateValue | undefined {
  const value = findRecord(world, gateUriOf(postUri))?.value;
  return value?.$type === GATE ? value : undefined;
}

export function isShut(world: World, postUri: string): boolean {
  return gateOf(world, postUri)?.allow?.length === 0;
}

/** Brings a thread into line with its gate, which has just been written or deleted. */
export function applyGate(world: World, postUri: string, hiddenBefore: string[] = []): void {
  const hidden = gateOf(world, postUri)?.hiddenReplies ?? [];
  for (const uri of new Set([...hiddenBefore, ...hidden])) {
    const [comment, record] = [world.comments.find(uri), findRecord(world, uri)];
    if (comment && record && rootOf(record).uri === postUri)
      hideComment(world, comment, hidden.includes(uri));
  }
  const post = world.posts.find(findRecord(world, postUri)?.postId ?? '');
  const commentsOff = isShut(world, postUri);
  if (post && commentsOff !== (post.commentsOff ?? false)) world.posts.replace({ ...post, commentsOff });
}

/** Writes what the app would when the owner hides or shows a reply there. */
export function recordHiding(world: World, { id, account, hidden = false }: Comment): void {
  const reply = recall(world, id);
  const post = reply && rootOf(reply).uri;
  if (!post || partsOf(post).repo !== account.id) return;
  const gate = gateOf(world, post) ?? { $type: GATE, post, createdAt: new Date(world.now()).toISOString() };
  const { hiddenReplies: before = [] } = gate;
  if (before.includes(id) === hidden) return;
  const value = { ...gate, hiddenReplies: hidden ? [...before, id] : before.filter((uri) => uri !== id) };
  saveRecord(world, { uri: gateUriOf(post), value, account, author: account, indexedAt: world.now() });
}
