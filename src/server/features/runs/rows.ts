import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { isOutage, MAX_RUN_POSTS, type RunStop } from '../../../domain/planning/runs.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import type { Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { workspaces } from '../workspaces/tables.ts';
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
  const ofFound = inArray(
    generatedPosts.ideaId,
    found.map(({ id }) => id),
  );
  const wordings = await db.select().from(generatedPosts).where(and(which, ofFound));
  const byIdea = groupBy(inNetworkOrder(wordings), ({ ideaId }) => ideaId);
  return found.flatMap((idea) => {
    const [first, ...rest] = byIdea.get(idea.id) ?? [];
    return first ? [{ ...idea, wordings: [first, ...rest] }] : [];
  });
}

export const inNetworkOrder = <Item extends { network: Network }>(items: Item[]) =>
  items.toSorted((a, b) => NETWORKS.indexOf(a.network) - NETWORKS.indexOf(b.network));

export const theseWordings = (wordings: Pick<Wording, 'id'>[]) =>
  inArray(
    generatedPosts.id,
    wordings.map(({ id }) => id),
  );

export const workspaceOf = async (db: Db, { workspaceId }: Run) =>
  onlyRow(await db.select().from(workspaces).where(eq(workspaces.id, workspaceId)));

/** Looks files up by id, leaving out any that has been deleted. */
export async function loadFiles(
  db: Db,
  workspaceId: string,
  ids: string[],
): Promise<(ids: string[]) => Media[]> {
  const found = await db
    .select()
    .from(media)
    .where(and(eq(media.workspaceId, workspaceId), inArray(media.id, [...new Set(ids)])));
  const byId = new Map(found.map((file) => [file.id, file]));
  return (wanted) => wanted.flatMap((id) => byId.get(id) ?? []);
}

export const stopColumns = (stop: RunStop | undefined, now: Date) => ({
  stop: stop ?? null,
  ...(isOutage(stop) && { outageAt: now }),
});

/** Whether the model has failed this workspace within the hour. */
export async function hadOutage({ db, clock }: Services, workspaceId: string): Promise<boolean> {
  const lately = and(eq(runs.workspaceId, workspaceId), gt(runs.outageAt, after(clock(), -HOUR)));
  return (await db.$count(runs, lately)) > 0;
}
