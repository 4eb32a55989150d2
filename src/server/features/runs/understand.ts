import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { RunStop } from '../../../domain/planning/runs.ts';
import { AppError } from '../../infra/errors.ts';
import { filesAmong } from '../media/load-files.ts';
import { listProducts } from '../products/products.ts';
import { noTopic } from '../writer/brief.ts';
import type { Reading } from '../writer/writer.ts';
import { assignTopics } from './assign-topics.ts';
import { joinProducts } from './join-products.ts';
import { keepAsProducts } from './keep-products.ts';
import { galleryPhotos, withPhotos } from './match-photos.ts';
import { getRun } from './rows.ts';
import { stopFor, type RunContext } from './run-context.ts';
import { runs, topics, type Run } from './tables.ts';

/** The files that came with a brief, named or not. */
export const filesOfBrief = ({ brief, pictures }: Run) => [
  ...new Set([...brief.photos.map(({ mediaId }) => mediaId), ...pictures.selectedMedia]),
];

/** The topics that the writer finds in the brief's sentence, if there is one. */
export async function readRunBrief(context: RunContext): Promise<Reading[]> {
  const { run, writer, input } = context;
  return run.brief.instruction ? writer.read(input, await unnamedFiles(context)) : [];
}

/** Stores the topics, each with its product and photos, and shares the plan's days out among them. */
export async function storeReading(context: RunContext, readings: Reading[]): Promise<void> {
  const { services, run, workspace } = context;
  const products = await listProducts(services.db, workspace.id);
  const joined = joinProducts(readings, run.brief, products);
  if (joined.length === 0) throw noTopic();
  const isManual = run.pictures.mediaOption === 'manual';
  const gallery = isManual ? [] : await galleryPhotos(services.db, context, products);
  const pictured = withPhotos(joined, await unnamedFiles(context), gallery, isManual);

  await context.commit(async (within) => {
    const { db } = within;
    // Another call on the same run may have read it meanwhile.
    const current = await getRun(db, workspace.id, run.id);
    if (current.topicIds.length > 0) return Object.assign(run, { topicIds: current.topicIds });
    const rows = (await keepAsProducts(within, run, pictured)).map((topic) => ({
      ...topic,
      id: randomUUID(),
      workspaceId: workspace.id,
      runId: run.id,
    }));
    await db.insert(topics).values(rows);
    run.topicIds = rows.map(({ id }) => id);
    await db.update(runs).set({ topicIds: run.topicIds }).where(eq(runs.id, run.id));
    return run.listed ? assignTopics(within, workspace, run) : undefined;
  });
}

/** Reads a run's brief unless that is done. Gives the reason if it could not be. */
export async function understandRun(context: RunContext): Promise<RunStop | undefined> {
  if (context.run.topicIds.length > 0) return undefined;
  try {
    await storeReading(context, await readRunBrief(context));
    return undefined;
  } catch (error) {
    return error instanceof AppError ? { kind: 'unusable', reason: error.message } : stopFor(error);
  }
}

async function unnamedFiles({ services, run }: RunContext) {
  const named = new Set(run.brief.photos.flatMap(({ mediaId, name }) => (name ? mediaId : [])));
  const ids = filesOfBrief(run).filter((id) => !named.has(id));
  return filesAmong(services.db, run.workspaceId, ids);
}
