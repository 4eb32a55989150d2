import { eq } from 'drizzle-orm';
import { mayApprove } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Person } from '../events/event-types.ts';
import { users } from '../identity/tables.ts';
import type { Member } from '../notifications/notify-workspace.ts';

export const approvalLink = (postId: string) => `/approvals?post=${postId}`;

export async function nameOf(db: Db, { userId, reviewer }: Person): Promise<string> {
  const [user] = userId
    ? await db.select({ name: users.fullName }).from(users).where(eq(users.id, userId))
    : [];
  return reviewer ?? user?.name ?? 'A former teammate';
}

/** A teammate's word goes to the authors; a client's, also to everyone who can act on it. */
export const audience =
  (by: Person, authorIds: (string | null)[]) =>
  ({ userId, role }: Member): boolean =>
    by.reviewer === null
      ? authorIds.includes(userId) && userId !== by.userId
      : authorIds.includes(userId) || mayApprove(role);
