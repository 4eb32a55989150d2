import { and, desc, eq, inArray } from 'drizzle-orm';
import { mayApprove } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../access/actor.ts';
import { getUser } from '../identity/users.ts';
import { forgetOnce, notifyWorkspace, oncePerHour, type Member } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { postEvents } from './approval/tables.ts';
import { inQueue } from './in-approval-queue.ts';
import type { Locked } from './lock-post.ts';
import { posts } from './tables.ts';
import { namePost } from './tell-owner.ts';

const TO_APPROVE = 'to-approve';

export const linkTo = (postId: string) => `/approvals?post=${postId}`;

export async function nameOf({ db }: Services, actor: Actor): Promise<string> {
  if (actor.via.kind === 'review-link') return actor.via.reviewer;
  return actor.userId ? (await getUser(db, actor.userId)).fullName : 'A former teammate';
}

/** A teammate's verdict goes to the authors; a client's, also to everyone who can act on it. */
export const audience =
  (actor: Actor, authorIds: (string | null)[]) =>
  ({ userId, role }: Member): boolean =>
    actor.via.kind === 'review-link'
      ? authorIds.includes(userId) || mayApprove(role)
      : authorIds.includes(userId) && userId !== actor.userId;

// Every link that was given no name says "The client".
const forWhom = ({ via, workspace }: Actor) => (via.kind === 'review-link' ? ` for ${workspace.name}` : '');

export async function tellOfApproval(services: Services, actor: Actor, approved: Locked[]) {
  if (approved.length === 0) return;
  const timed = approved.filter(({ all }) => all.some(({ state }) => state === 'scheduled'));
  const untimed = approved.filter((one) => !timed.includes(one));
  const say = ([first, ...others]: Locked[], words: string) =>
    first ? [`${namePost(first.post.text, others.length)} ${words}.`] : [];
  await forgetOnce(services.db, actor.workspace.id, TO_APPROVE);
  await notifyWorkspace(services, actor.workspace.id, {
    topic: 'approval',
    to: audience(
      actor,
      approved.map(({ post }) => post.authorId),
    ),
    title: `${await nameOf(services, actor)} has approved ${countOf(approved.length, 'post')}${forWhom(actor)}`,
    body: [
      ...say(timed, 'can now go out'),
      ...say(untimed, `still need${untimed.length > 1 ? '' : 's'} a time`),
    ].join(' '),
    link: '/approvals?show=approved',
  });
}

export async function tellOfRequest(services: Services, actor: Actor, post: Locked['post'], note: string) {
  await forgetOnce(services.db, actor.workspace.id, TO_APPROVE);
  await notifyWorkspace(services, actor.workspace.id, {
    topic: 'approval',
    to: audience(actor, [post.authorId]),
    title: `${await nameOf(services, actor)} asks for a change${forWhom(actor)}`,
    body: `${namePost(post.text)}: ${note}`,
    link: linkTo(post.id),
  });
}

/** Call it once the post's deliveries are written. A run of posts is told of once an hour, and anew after each verdict. */
export async function tellApprovers(services: Services, actor: Actor, postId: string): Promise<void> {
  const { db, clock } = services;
  const { workspace } = actor;
  const [post] = await db
    .select({ text: posts.text, scheduledAt: posts.scheduledAt })
    .from(posts)
    .where(and(eq(posts.id, postId), eq(posts.approval, 'pending'), inQueue));
  if (!post) return;
  const to = ({ userId, role }: Member) => mayApprove(role) && userId !== actor.userId;

  const [verdict] = await db
    .select()
    .from(postEvents)
    .where(and(eq(postEvents.postId, postId), inArray(postEvents.kind, ['approved', 'changes'])))
    .orderBy(desc(postEvents.position))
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
      link: linkTo(postId),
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
