import { and, desc, eq, inArray, not, notInArray } from 'drizzle-orm';
import { mayApprove } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import type {
  ApprovalAskedEvent,
  ApprovalDecidedEvent,
  ApprovalMissedEvent,
  ApprovalWithdrawnEvent,
  Person,
  TeamNoteEvent,
} from '../events/event-types.ts';
import type { EventReader } from '../events/read-events.ts';
import { users } from '../identity/tables.ts';
import { forgetOnce, notifyWorkspace, oncePerHour, type Member } from '../notifications/notify-workspace.ts';
import { waitsForVerdict } from '../posts/approval-events.ts';
import { namePost } from '../posts/notify-of-posts.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, postHistory, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { getWorkspace, type Workspace } from '../workspaces/workspaces.ts';

const TO_APPROVE = 'to-approve';

// A post that was approved late may be on its way before its event is read.
const NEEDS_TIME = not(hasDelivery(notInArray(deliveries.state, ['draft', 'failed', 'cancelled']))).mapWith(
  Boolean,
);

/** Tells approvers of posts that wait for them, and authors of each verdict and team note. */
export const approvalNotices: EventReader = {
  name: 'approval-notices',
  types: ['approval.asked', 'approval.decided', 'approval.withdrawn', 'approval.missed', 'approval.noted'],
  async read(services, workspaceId, events) {
    const workspace = await getWorkspace(services.db, workspaceId);
    for (const { type, data } of events) {
      if (type === 'approval.asked' && data.of === 'team') await tellApprovers(services, workspace, data);
      if (type === 'approval.decided') await tellOfVerdict(services, workspace, data);
      if (type === 'approval.withdrawn') await tellOfWithdrawal(services, workspace, data);
      if (type === 'approval.missed') await tellOfMiss(services, workspace, data);
      if (type === 'approval.noted') await tellOfNote(services, workspace, data);
    }
  },
};

/** A run of posts is told of once an hour, and anew after each verdict. One that has been decided meanwhile is not. */
async function tellApprovers(
  services: Services,
  workspace: Workspace,
  { postIds, by }: ApprovalAskedEvent['data'],
): Promise<void> {
  const { db, clock } = services;
  const [post] = await db
    .select({ id: posts.id, text: posts.text, scheduledAt: posts.scheduledAt })
    .from(posts)
    .where(and(inArray(posts.id, postIds), waitsForVerdict))
    .orderBy(posts.scheduledAt)
    .limit(1);
  if (!post) return;
  const to = ({ userId, role }: Member) => mayApprove(role) && userId !== by.userId;

  const [verdict] = await db
    .select()
    .from(postHistory)
    .where(and(eq(postHistory.postId, post.id), inArray(postHistory.kind, ['approved', 'changes'])))
    .orderBy(desc(postHistory.position))
    .limit(1);
  if (verdict?.kind === 'changes') {
    // We have no address for a client, so even whoever mended the post is reminded to tell them.
    const next = verdict.reviewer ? ` Ask ${verdict.reviewer} to open their link again.` : '';
    return notifyWorkspace(services, workspace.id, {
      topic: 'approval',
      to: verdict.reviewer ? ({ role }) => mayApprove(role) : to,
      once: `mended:${post.id}:${verdict.position}`,
      title: `A post for ${workspace.name} is back for another look`,
      body: `${await nameOf(db, by)} has answered the request to change ${namePost(post.text)}.${next}`,
      link: approvalLink(post.id),
    });
  }
  if (mayApprove(by.role)) return;
  const isDue = post.scheduledAt <= clock();
  const promise = isDue
    ? `${namePost(post.text)} is due now, and goes out when it is approved.`
    : 'Nothing of theirs goes out until it is approved.';
  await notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    to,
    once: oncePerHour(services, `${TO_APPROVE}:${by.userId}${isDue ? ':now' : ''}`),
    title: 'Posts are waiting for your approval',
    body: `${await nameOf(db, by)} has written for ${workspace.name}. ${promise}`,
    link: '/approvals',
  });
}

async function tellOfVerdict(
  services: Services,
  workspace: Workspace,
  { postIds, by, verdict, note }: ApprovalDecidedEvent['data'],
): Promise<void> {
  const { db } = services;
  const decided = await db
    .select({ id: posts.id, text: posts.text, authorId: posts.authorId, needsTime: NEEDS_TIME })
    .from(posts)
    .where(inArray(posts.id, postIds))
    .orderBy(posts.scheduledAt, posts.id);
  const [first] = decided;
  if (!first) return;
  const name = await nameOf(db, by);
  // Every link that was given no name says "The client".
  const forWhom = by.reviewer === null ? '' : ` for ${workspace.name}`;
  const news =
    verdict === 'changes'
      ? {
          title: `${name} asks for a change${forWhom}`,
          body: `${namePost(first.text)}: ${note}`,
          link: approvalLink(first.id),
        }
      : {
          title: `${name} has approved ${countOf(decided.length, 'post')}${forWhom}`,
          body: sayWhatFollows(decided),
          link: '/approvals?show=approved',
        };
  await forgetOnce(db, workspace.id, TO_APPROVE);
  await notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    to: audience(
      by,
      decided.map(({ authorId }) => authorId),
    ),
    ...news,
  });
}

function sayWhatFollows(approved: { text: string; needsTime: boolean }[]): string {
  const timed = approved.filter(({ needsTime }) => !needsTime);
  const untimed = approved.filter(({ needsTime }) => needsTime);
  const say = ([first, ...others]: typeof approved, words: string) =>
    first ? [`${namePost(first.text, others.length)} ${words}.`] : [];
  return [
    ...say(timed, 'can now go out'),
    ...say(untimed, `still need${untimed.length > 1 ? '' : 's'} a time`),
  ].join(' ');
}

function tellOfWithdrawal(
  services: Services,
  workspace: Workspace,
  { postIds, by, altTextOf }: ApprovalWithdrawnEvent['data'],
): Promise<void> {
  return notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    // Someone who describes a file in the Gallery may not know which posts it is in.
    to: ({ userId, role }) => mayApprove(role) || (altTextOf !== null && userId === by.userId),
    title: `${countOf(postIds.length, 'post')} to approve again`,
    body:
      altTextOf === null
        ? 'Their words have changed, so they wait for a new approval.'
        : `The alt text of ${altTextOf} was changed, and it is published with the post.`,
    link: '/approvals',
  });
}

async function tellOfMiss(
  services: Services,
  workspace: Workspace,
  { postIds, authorId }: ApprovalMissedEvent['data'],
): Promise<void> {
  const { db, config } = services;
  const missed = await db
    .select({ id: posts.id, text: posts.text })
    .from(posts)
    .where(inArray(posts.id, postIds))
    .orderBy(posts.scheduledAt, posts.id);
  const [first, ...others] = missed;
  if (!first) return;
  await notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    to: ({ userId, role }) => userId === authorId || mayApprove(role),
    title: `${countOf(missed.length, 'post')} not approved in time`,
    body: `${namePost(first.text, others.length)} did not go out. A post that is approved within ${config.LATE_HOLD_HOURS} hours of its time goes out at once; after that it needs a new time.`,
    link: others.length > 0 ? '/approvals' : approvalLink(first.id),
  });
}

/** Tells the post's author, and whoever has had a hand in it. */
async function tellOfNote(
  services: Services,
  workspace: Workspace,
  { postId, by, note }: TeamNoteEvent['data'],
): Promise<void> {
  const { db } = services;
  const [post] = await db
    .select({ text: posts.text, authorId: posts.authorId })
    .from(posts)
    .where(eq(posts.id, postId));
  if (!post) return;
  const involved = await db
    .selectDistinct({ id: postHistory.authorId })
    .from(postHistory)
    .where(eq(postHistory.postId, postId));
  await notifyWorkspace(services, workspace.id, {
    topic: 'approval',
    to: audience(by, [post.authorId, ...involved.map(({ id }) => id)]),
    title: `${await nameOf(db, by)} left a team note on a post`,
    body: `${namePost(post.text)}: ${note}`,
    link: approvalLink(postId),
  });
}

const approvalLink = (postId: string) => `/approvals?post=${postId}`;

async function nameOf(db: Db, { userId, reviewer }: Person): Promise<string> {
  const [user] = userId
    ? await db.select({ name: users.fullName }).from(users).where(eq(users.id, userId))
    : [];
  return reviewer ?? user?.name ?? 'A former teammate';
}

/** A teammate's word goes to the authors; a client's, also to everyone who can act on it. */
const audience =
  (by: Person, authorIds: (string | null)[]) =>
  ({ userId, role }: Member): boolean =>
    by.reviewer === null
      ? authorIds.includes(userId) && userId !== by.userId
      : authorIds.includes(userId) || mayApprove(role);
