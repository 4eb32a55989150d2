import { inArray } from 'drizzle-orm';
import {
  approvalAfter,
  isUnapproved,
  type Approval,
  type PostChange,
} from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import type { Services } from '../services.ts';
import { isApprovalRequired } from './approval-rule.ts';
import type { HoldConditions } from './decide-holds.ts';
import { holdForApproval, liftHold } from './deliveries/holds.ts';
import { addToHistory } from './history.ts';
import type { LockedPost } from './lock-post.ts';
import { requireMayChangePost } from './may-change-post.ts';
import { deliveries, posts } from './tables.ts';
import { nextVersion } from './update-posts.ts';

/** A new post's approval. Call it with the workspace locked, so that its rule cannot change meanwhile. */
export async function firstApproval(db: Db, { role, workspace }: Actor, needsApproval?: boolean) {
  const isRequired = await isApprovalRequired(db, workspace.id);
  return approvalAfter(null, { role, isRequired, isNewContent: true, needsApproval });
}

type Change = Partial<Pick<PostChange, 'isNewContent' | 'needsApproval'>> & { kind: 'edited' | 'scheduled' };

/**
 * Every edit and every new time begins here. It checks who may make the change, adds it to the history and updates
 * the post's approval. Scheduling a delivery needs its result, so no caller can skip it.
 */
export async function beginPostChange(
  services: Services,
  actor: Actor,
  { post, all, conditions }: LockedPost,
  { kind, isNewContent = false, needsApproval }: Change,
): Promise<HoldConditions> {
  const { db } = services;
  const { role, workspace } = actor;
  requireMayChangePost(actor, { post, all });
  if (kind === 'scheduled') requireScope(actor, 'publish', 'Scheduling a post');
  const isRequired = await isApprovalRequired(db, workspace.id);
  const approval = approvalAfter(post.approval, { role, isRequired, isNewContent, needsApproval });
  if (approval === null && post.approval !== null)
    requireScope(actor, 'publish', "Waiving a post's approval");

  await addToHistory(services, actor, post.id, kind, { sameContent: !isNewContent });
  if (approval !== post.approval) {
    await setApproval(services, [post.id], approval);
    const outcome = approval === null ? 'waived' : post.approval === 'approved' ? 'withdrawn' : 'asked';
    await addToHistory(services, actor, post.id, outcome);
  }
  if (kind === 'scheduled') await nextVersion(db, [post.id]);
  return { ...conditions, unapproved: isUnapproved(approval) };
}

/** The posts must be locked. */
export async function setApproval(
  services: Services,
  postIds: string[],
  approval: Approval | null,
): Promise<void> {
  const theirs = inArray(deliveries.postId, postIds);
  await services.db.update(posts).set({ approval }).where(inArray(posts.id, postIds));
  if (isUnapproved(approval)) await holdForApproval(services, theirs);
  else await liftHold(services, theirs, 'approval');
}
