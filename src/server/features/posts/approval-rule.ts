import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { holdForApproval } from './deliveries/holds.ts';
import { hasDelivery } from './post-views.ts';
import { approvalRules, deliveries, posts } from './tables.ts';

// Each of these can still go out without being given a new time.
const UNDER_WAY = ['scheduled', 'sending', 'processing', 'unconfirmed', 'reminded'] as const;

export async function isApprovalRequired(db: Db, workspaceId: string): Promise<boolean> {
  return (await db.$count(approvalRules, eq(approvalRules.workspaceId, workspaceId))) > 0;
}

/** Turning it on holds what is already on its way. Drafts and failed posts meet the rule when they get a time. */
export function requireApproval(outer: Services, workspaceId: string, required: boolean): Promise<void> {
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db } = services;
    if (!required) {
      await db.delete(approvalRules).where(eq(approvalRules.workspaceId, workspaceId));
      return;
    }
    await db.insert(approvalRules).values({ workspaceId }).onConflictDoNothing();
    const ours = eq(posts.workspaceId, workspaceId);
    await db
      .update(posts)
      .set({ approval: 'pending' })
      .where(and(ours, isNull(posts.approval), hasDelivery(inArray(deliveries.state, UNDER_WAY))));
    const pending = db
      .select({ id: posts.id })
      .from(posts)
      .where(and(ours, eq(posts.approval, 'pending')));
    await holdForApproval(services, inArray(deliveries.postId, pending));
  });
}
