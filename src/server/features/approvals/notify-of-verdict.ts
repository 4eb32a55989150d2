import { mayApprove } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../access/actor.ts';
import { forgetOnce, notifyWorkspace, type Member } from '../notifications/notify-workspace.ts';
import type { LockedPost } from '../posts/lock-post.ts';
import { approvalLink, nameOf, TO_APPROVE } from '../posts/notify-approvers.ts';
import { namePost } from '../posts/notify-of-posts.ts';
import type { Services } from '../services.ts';

/** A teammate's verdict goes to the authors; a client's, also to everyone who can act on it. */
export const audience =
  (actor: Actor, authorIds: (string | null)[]) =>
  ({ userId, role }: Member): boolean =>
    actor.via.kind === 'review-link'
      ? authorIds.includes(userId) || mayApprove(role)
      : authorIds.includes(userId) && userId !== actor.userId;

// Every link that was given no name says "The client".
const forWhom = ({ via, workspace }: Actor) => (via.kind === 'review-link' ? ` for ${workspace.name}` : '');

export async function tellOfApproval(services: Services, actor: Actor, approved: LockedPost[]) {
  if (approved.length === 0) return;
  const timed = approved.filter(({ all }) => all.some(({ state }) => state === 'scheduled'));
  const untimed = approved.filter((one) => !timed.includes(one));
  const say = ([first, ...others]: LockedPost[], words: string) =>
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

export async function tellOfRequest(
  services: Services,
  actor: Actor,
  post: LockedPost['post'],
  note: string,
) {
  await forgetOnce(services.db, actor.workspace.id, TO_APPROVE);
  await notifyWorkspace(services, actor.workspace.id, {
    topic: 'approval',
    to: audience(actor, [post.authorId]),
    title: `${await nameOf(services, actor)} asks for a change${forWhom(actor)}`,
    body: `${namePost(post.text)}: ${note}`,
    link: approvalLink(post.id),
  });
}
