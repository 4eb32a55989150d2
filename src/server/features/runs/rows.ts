import { and, countDistinct, eq, gt, inArray, min, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { isOutage, MAX_RUN_POSTS, type RunStop } from '../../../domain/planning/runs.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import {
  generatedPosts,
  ideas,
  runs,
  topics,
  type IdeaRow,
  type Run,
  type TopicRow,
  type Wording,
} from './tables.ts';

export const theRun = (workspaceId: string, id: string) =>
  and(eq(runs.workspaceId, workspaceId), eq(runs.id, id));

export const inRun = (runId: string, ...states: Wording['state'][]) =>
  and(eq(generatedPosts.runId, runId), states.length > 0 ? inArray(generatedPosts.state, states) : undefined);

export const onNetwork = (network: Network) => eq(generatedPosts.network, network);

export async function getRun(db: Db, workspaceId: string, id: string): Promise<Run> {
  const [run] = await db.select().from(runs).where(theRun(workspaceId, id));
  if (!run) throw notFound('That run');
  return run;
}

/**
 * Marks the run as used, which delays its pruning. Inside a transaction this locks it, so call it before
 * changing its posts.
 */
export async function touchRun({ db, clock }: Services, workspaceId: string, id: string): Promise<Run> {
  await lockWorkspace(db, workspaceId);
  const [run] = await db.update(runs).set({ touchedAt: clock() }).where(theRun(workspaceId, id)).returning();
  if (!run) throw notFound('That run');
  return run;
}

/** The run's topics, in the order of its brief. */
export async function topicsOf(db: Db, { id, topicIds }: Run): Promise<TopicRow[]> {
  return (await topicFinder(db, id))(topicIds);
}

export async function topicsOfIdea(db: Db, { runId, topicIds }: IdeaRow): Promise<TopicRow[]> {
  return (await topicFinder(db, runId))(topicIds);
}

export async function topicFinder(db: Db, runId: string): Promise<(ids: string[]) => TopicRow[]> {
  const byId = new Map(
    (await db.select().from(topics).where(eq(topics.runId, runId))).map((row) => [row.id, row]),
  );
  return (ids) => ids.flatMap((id) => byId.get(id) ?? []);
}

export type WordedIdea = IdeaRow & { wordings: [Wording, ...Wording[]] };

/** The ideas that have matching wordings, in the plan's order, each with only those wordings. */
export async function ideasWith(
  db: Db,
  which: SQL | undefined,
  limit = MAX_RUN_POSTS,
): Promise<WordedIdea[]> {
  const found = await db
    .select()
    .from(ideas)
    .where(inArray(ideas.id, db.select({ id: generatedPosts.ideaId }).from(generatedPosts).where(which)))
    .orderBy(ideas.position)
    .limit(limit);
  const ofFound = inArray(generatedPosts.ideaId, idsOf(found));
  const wordings = await db.select().from(generatedPosts).where(and(which, ofFound));
  const inOrder = wordings.toSorted((a, b) => NETWORKS.indexOf(a.network) - NETWORKS.indexOf(b.network));
  const byIdea = groupBy(inOrder, ({ ideaId }) => ideaId);
  return found.flatMap((idea) => {
    const [first, ...rest] = byIdea.get(idea.id) ?? [];
    return first ? [{ ...idea, wordings: [first, ...rest] }] : [];
  });
}

/** A page of the ids of the ideas that have matching wordings, the soonest first. */
export async function ideaIdsWith(db: Db, which: SQL | undefined, page: { limit: number; offset: number }) {
  const { ideaId, suggestedAt } = generatedPosts;
  const rows = await db
    .select({ id: ideaId })
    .from(generatedPosts)
    .where(which)
    .groupBy(ideaId)
    .orderBy(min(suggestedAt), ideaId)
    .limit(page.limit)
    .offset(page.offset);
  return idsOf(rows);
}

export async function countIdeas(db: Db, which: SQL | undefined): Promise<number> {
  const total = countDistinct(generatedPosts.ideaId);
  return onlyRow(await db.select({ total }).from(generatedPosts).where(which)).total;
}

export const theseWordings = (wordings: Pick<Wording, 'id'>[]) => inArray(generatedPosts.id, idsOf(wordings));

export const stopColumns = (stop: RunStop | undefined, now: Date) => ({
  stop: stop ?? null,
  ...(isOutage(stop) && { outageAt: now }),
});

/** Whether the model has failed this workspace within the hour. */
export async function hadOutage({ db, clock }: Services, workspaceId: string): Promise<boolean> {
  const lately = and(eq(runs.workspaceId, workspaceId), gt(runs.outageAt, after(clock(), -HOUR)));
  return (await db.$count(runs, lately)) > 0;
}
