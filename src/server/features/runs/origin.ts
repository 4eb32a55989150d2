import { and, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { type Actor } from '../access/actor.ts';
import { requireOwn } from '../access/authorize.ts';
import type { Origin } from '../posts/save-post.ts';
import { provenanceOf } from './provenance.ts';
import { topicsOfIdea } from './rows.ts';
import {
  generatedPosts,
  ideas,
  runs,
  type IdeaRow,
  type Run,
  type TopicRow,
  type Wording,
} from './tables.ts';

/** What a post that is saved from one of the workspace's generated posts takes with it. */
export async function originOf(db: Db, actor: Actor, id: string): Promise<Origin | undefined> {
  const [row] = await db
    .select({ wording: generatedPosts, idea: ideas, run: runs })
    .from(generatedPosts)
    .innerJoin(ideas, eq(ideas.id, generatedPosts.ideaId))
    .innerJoin(runs, eq(runs.id, generatedPosts.runId))
    .where(and(eq(generatedPosts.workspaceId, actor.workspace.id), eq(generatedPosts.id, id)));
  if (!row) return undefined;
  const { wording, idea, run } = row;
  // Saving takes the post out of its run, and into the run's campaign.
  requireOwn(actor, 'runs', run.authorId);
  return originFor(run, idea, await topicsOfIdea(db, idea), wording);
}

export function originFor(run: Run, idea: IdeaRow, topics: TopicRow[], wording: Wording): Origin {
  return {
    suggestedAt: wording.suggestedAt,
    angle: idea.plan?.angle ?? null,
    phase: idea.phase,
    campaignId: run.campaignId,
    facts: provenanceOf(run, idea, topics, wording),
  };
}
