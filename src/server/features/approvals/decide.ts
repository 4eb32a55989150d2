import { and, eq } from 'drizzle-orm';
import { isReviewable } from '../../../domain/posts/approval.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { recordEvent } from '../events/record-event.ts';
import { personOf, recordApprovalAsked } from '../posts/approval-events.ts';
import { setApproval } from '../posts/approval-state.ts';
import { addToHistories, addToHistory, lastVerdicts } from '../posts/history.ts';
import { isInApprovalQueue } from '../posts/in-approval-queue.ts';
import { alreadySent, lockPost, lockPosts, type LockedPost } from '../posts/lock-post.ts';
import { requireMayChangePost } from '../posts/may-change-post.ts';
import { postHistory } from '../posts/tables.ts';
import { nextVersion } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';

const MAX_REQUESTS = 100;

/** A post as its approver saw it. */
export interface Seen {
  id: string;
  version: number;
}

/** Why it is too late for a verdict, if it is. */
export function whyClosed({ all }: LockedPost): string | undefined {
  if (all.some(isReviewable)) return undefined;
  return all.every(({ state }) => state === 'cancelled') ? 'This post was cancelled.' : alreadySent().message;
}

const whyOutdated = ({ post }: LockedPost) =>
  post.approval === 'changes'
    ? 'A change was asked for after you saw this post. Look at it again.'
    : 'This post was changed after you saw it. Look at it again.';

/** Approving a post again changes nothing. With `onlyPending`, a post on which a change was requested is skipped. */
export function approvePosts(outer: Services, actor: Actor, seen: Seen[], { onlyPending = false } = {}) {
  return inTransaction(outer, async (services) => {
    requireScope(actor, 'publish', 'Approving a post');
    const approved: string[] = [];
    const refused: { id: string; message: string }[] = [];
    const fresh: string[] = [];
    const ids = seen.map(({ id }) => id);
    for (const locked of await lockPosts(services, actor.workspace.id, ids)) {
      const { post } = locked;
      const { id, approval } = post;
      if (onlyPending && approval === 'changes') continue;
      const isSeen = seen.some((one) => one.id === id && one.version === post.version);
      const message = isSeen ? approval !== 'approved' && whyClosed(locked) : whyOutdated(locked);
      if (message) refused.push({ id, message });
      else approved.push(id);
      if (!message && approval !== 'approved') fresh.push(id);
    }
    await setApproval(services, fresh, 'approved');
    await addToHistories(services, actor, fresh, 'approved');
    if (fresh.length > 0) await recordVerdict(services, actor, fresh, 'approved', null);
    return { approved, refused };
  });
}

/** It needs no version: holding a post that has changed meanwhile does no harm, and loses no note. */
export function requestChanges(outer: Services, actor: Actor, id: string, note: string) {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { post } = await lockOpenPost(services, actor.workspace.id, id);
    // A slow phone sends its form twice.
    if (post.approval === 'changes' && (await lastVerdicts(db, [id])).get(id)?.note === note) return;
    await setApproval(services, [id], 'changes');
    // So that nobody approves over an objection that their screen did not show.
    await nextVersion(db, [id]);
    if (
      (await db.$count(postHistory, and(eq(postHistory.postId, id), eq(postHistory.kind, 'changes')))) >=
      MAX_REQUESTS
    )
      throw conflict('too_many_notes', `A post can have at most ${MAX_REQUESTS} requests for a change.`);
    await addToHistory(services, actor, id, 'changes', { note });
    await recordVerdict(services, actor, [id], 'changes', note);
  });
}

export function askApproval(outer: Services, actor: Actor, id: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockOpenPost(services, actor.workspace.id, id);
    requireMayChangePost(actor, { post, all });
    // A contributor's draft is pending from the start, but waits for nobody until it is asked for.
    if (post.approval === 'pending' && (await isInApprovalQueue(services.db, id))) return;
    await setApproval(services, [id], 'pending');
    await addToHistory(services, actor, id, 'asked');
    await recordApprovalAsked(services, actor, [id]);
  });
}

async function lockOpenPost(services: Services, workspaceId: string, id: string): Promise<LockedPost> {
  const locked = await lockPost(services, workspaceId, id);
  const closed = whyClosed(locked);
  if (closed) throw conflict('not_waiting', closed);
  return locked;
}

function recordVerdict(
  services: Services,
  actor: Actor,
  postIds: string[],
  verdict: 'approved' | 'changes',
  note: string | null,
) {
  const data = { postIds, by: personOf(actor), verdict, note };
  return recordEvent(services, actor.workspace.id, { type: 'approval.decided', data });
}
