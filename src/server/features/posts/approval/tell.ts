import { and, eq } from 'drizzle-orm';
import { mayApprove } from '../../../../domain/approval.ts';
import { getUser } from '../../identity/users.ts';
import type { Services } from '../../services.ts';
import { notifyWorkspace, oncePerHour, type Member } from '../../workspaces/notify-workspace.ts';
import { deliveries } from '../tables.ts';
import type { Actor } from './actor.ts';
import type { Doer } from './history.ts';

export const linkTo = (postId: string) => `/approvals?post=${postId}`;

export async function nameOf({ db }: Services, doer: Doer): Promise<string> {
  if ('linkId' in doer) return doer.reviewer;
  return doer.userId ? (await getUser(db, doer.userId)).fullName : 'A former teammate';
}

/** A teammate's verdict goes to the authors; a client's, also to everyone who can act on it. */
export const audience =
  (doer: Doer, authorIds: (string | null)[]) =>
  ({ userId, role }: Member): boolean =>
    'linkId' in doer
      ? authorIds.includes(userId) || mayApprove(role)
      : authorIds.includes(userId) && userId !== doer.userId;

/** Call it once the post's deliveries are written: a draft waits for nobody. */
export async function tellApprovers(services: Services, actor: Actor, postId: string): Promise<void> {
  if (mayApprove(actor.role)) return;
  const waiting = and(eq(deliveries.postId, postId), eq(deliveries.state, 'scheduled'));
  if ((await services.db.$count(deliveries, waiting)) === 0) return;
  await notifyWorkspace(services, actor.workspace.id, {
    topic: 'approval',
    to: ({ role }) => mayApprove(role),
    once: oncePerHour(services, `to-approve:${actor.userId}`),
    title: 'Posts are waiting for your approval',
    body: `${await nameOf(services, actor)} has written for ${actor.workspace.name}. Nothing of theirs goes out until it is approved.`,
    link: '/approvals',
  });
}
