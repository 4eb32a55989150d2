import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import { isOutage, type RunStop } from '../../../domain/runs.ts';
import { after, HOUR } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import type { Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { generatedPosts, runs, type Run, type Slot } from './tables.ts';

export const theRun = (workspaceId: string, id: string) =>
  and(eq(runs.workspaceId, workspaceId), eq(runs.id, id));

export const inRun = (runId: string, ...states: Slot['state'][]) =>
  and(eq(generatedPosts.runId, runId), states.length > 0 ? inArray(generatedPosts.state, states) : undefined);

export const onNetwork = (network: Network) => eq(generatedPosts.network, network);

export async function getRun(db: Db, workspaceId: string, id: string): Promise<Run> {
  const [run] = await db.select().from(runs).where(theRun(workspaceId, id));
  if (!run) throw notFound('That run');
  return run;
}

/** Puts off the run's pruning. In a transaction it also locks the run, which whoever changes its posts does first. */
export async function touchRun({ db, clock }: Services, workspaceId: string, id: string): Promise<Run> {
  const [run] = await db.update(runs).set({ touchedAt: clock() }).where(theRun(workspaceId, id)).returning();
  if (!run) throw notFound('That run');
  return run;
}

/** Dropped posts are among them, so that none comes back. */
export function writtenOn(db: Db, runId: string, network: Network): Promise<Slot[]> {
  return db
    .select()
    .from(generatedPosts)
    .where(and(inRun(runId, 'written', 'dropped'), onNetwork(network)))
    .orderBy(generatedPosts.position);
}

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
