import { and, eq, gt, ne, notExists, or } from 'drizzle-orm';
import type { UserActor } from '../access/actor.ts';
import { reviewLinks } from '../approvals/tables.ts';
import { connectLinks } from '../channels/tables.ts';
import { users } from '../identity/tables.ts';
import { approvalRules, awaitsApproval, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { invites } from './tables.ts';

/** True while the user has no use for team, approval or workspace controls, which the web app then hides. */
export async function worksAlone(
  { db, clock }: Services,
  { userId, workspace }: UserActor,
): Promise<boolean> {
  const { id } = workspace;
  const signsOfOthers = [
    db
      .select()
      .from(memberships)
      .where(
        or(
          and(eq(memberships.workspaceId, id), ne(memberships.userId, userId)),
          and(eq(memberships.userId, userId), ne(memberships.workspaceId, id)),
        ),
      ),
    db
      .select()
      .from(invites)
      .where(and(eq(invites.workspaceId, id), gt(invites.expiresAt, clock()))),
    db
      .select()
      .from(reviewLinks)
      .where(and(eq(reviewLinks.workspaceId, id), gt(reviewLinks.expiresAt, clock()))),
    db
      .select()
      .from(connectLinks)
      .where(and(eq(connectLinks.workspaceId, id), gt(connectLinks.expiresAt, clock()))),
    db.select().from(approvalRules).where(eq(approvalRules.workspaceId, id)),
    db
      .select()
      .from(posts)
      .where(and(eq(posts.workspaceId, id), awaitsApproval(posts))),
  ];
  const alone = await db.$count(
    users,
    and(eq(users.id, userId), ne(users.role, 'Agency'), ...signsOfOthers.map(notExists)),
  );
  return alone > 0;
}
