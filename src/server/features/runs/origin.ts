import { and, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Actor } from '../posts/approval/actor.ts';
import type { Origin } from '../posts/save-post.ts';
import { generatedPosts, ideas, runs } from './tables.ts';
import { requireOwnPart } from './own-run.ts';

/** What a post that is saved from one of the workspace's generated posts takes with it. */
export async function originOf(db: Db, actor: Actor, id: string): Promise<Origin | undefined> {
  // Saving takes the post out of its run, and into the run's campaign.
  await requireOwnPart(db, actor, generatedPosts, id);
  const [row] = await db
    .select({
      suggestedAt: generatedPosts.suggestedAt,
      plan: ideas.plan,
      phase: ideas.phase,
      campaignId: runs.campaignId,
    })
    .from(generatedPosts)
    .innerJoin(ideas, eq(ideas.id, generatedPosts.ideaId))
    .innerJoin(runs, eq(runs.id, generatedPosts.runId))
    .where(and(eq(generatedPosts.workspaceId, actor.workspace.id), eq(generatedPosts.id, id)));
  if (!row) return undefined;
  const { plan, ...rest } = row;
  return { ...rest, angle: plan?.angle ?? null };
}
