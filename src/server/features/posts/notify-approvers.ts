import { and, desc, eq, inArray } from 'drizzle-orm';
import { mayApprove } from '../../../domain/posts/approval.ts';
import type { Actor } from '../access/actor.ts';
import { getUser } from '../identity/users.ts';
import { notifyWorkspace, oncePerHour, type Member } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { inApprovalQueue } from './in-approval-queue.ts';
import { namePost } from './notify-of-posts.ts';
import { postHistory, posts } from './tables.ts';

export const TO_APPROVE = 'to-approve';

export const approvalLink = (postId: string) => `/approvals?post=${postId}`;

export async function nameOf({ db }: Services, actor: Actor): Promise<string> {
  if (actor.via.kind === 'review-link') return actor.via.reviewer;
  return actor.userId ? (await getUser(db, actor.userId)).fullName : 'A former teammate';
}

/** Call it once the post's deliveries are written. A run of posts is told of once an hour, and anew after each verdict. */
export async function tellApprovers(services: Services, actor: Actor, postId: string): Promise<void> {
  const { db, clock } = services;
  const { workspace } = actor;
  const [post] = await db
    .select({ text: posts.text, scheduledAt: posts.scheduledAt })
    .from(posts)
    .where(and(eq(posts.id, postId), eq(posts.approval, 'pending'), inApprovalQueue));
  if (!post) return;
  const to = ({ userId, role }: Member) => mayApprove(role) && userId !== actor.userId;

  const [verdict] = await db
    .select()
    .from(postHistory)
    .where(and(eq(postHistory.postId, postId), inArray(postHistory.kind, ['approved', 'changes'])))
    .orderBy(desc(postHistory.position))
    .limit(1);
  if (verdict?.kind === 'changes') {
    // We have no address for a client, so even whoever mended the post is reminded to tell them.
    const next = verdict.reviewer ? ` Ask ${verdict.reviewer} to open their link again.` : '';
    return notifyWorkspace(services, workspace.id, {
      topic: 'approval',
      to: verdict.reviewer ? ({ role }) => mayApprove(role) : to,
      once: `mended:${postId}:${verdict.position}`,
      title: `A post for ${workspace.name} is back for another look`,
      body: `${await nameOf(services, actor)} has answered the request to change ${namePost(post.text)}.${next}`,
      link: approvalLink(postId),
    });
  }
  if (mayApprove(actor.role)) return;
  const isDue = post.scheduledAt <= clock();
  const promise = isDue
    ? `${namePost(post.text)} is due now, and goes out when it is approved.`
    : 'Nothing of theirs goes out until it is approved.';
  await notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    to,
    once: oncePerHour(services, `${TO_APPROVE}:${actor.userId}${isDue ? ':now' : ''}`),
    title: 'Posts are waiting for your approval',
    body: `${await nameOf(services, actor)} has written for ${workspace.name}. ${promise}`,
    link: '/approvals',
  });
}
