import { and, count, desc, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type { ImportPreview, ImportView } from '../../../contract/imports.ts';
import { quoted } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import { insertMany } from '../../infra/db/insert-many.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import { keyNameOf, type Actor } from '../access/actor.ts';
import { requireOwn } from '../access/authorize.ts';
import { cancelDeliveries } from '../posts/deliveries/cancel.ts';
import { deliveries } from '../posts/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { planImport } from './plan-import.ts';
import { importRows, imports } from './tables.ts';

const LISTED = 10;
const ROWS_PER_INSERT = 500;

/** Stores the plan for the worker. Gives the import's id. */
export function startImport(
  services: Services,
  actor: Actor,
  fileName: string,
  { preview, toSave }: Awaited<ReturnType<typeof planImport>>,
): Promise<string> {
  const { workspace } = actor;
  if (preview.questions.includes('columns')) throw askAboutColumns(preview.columns);
  if (preview.questions.includes('dateOrder'))
    throw badInput(
      'ambiguous_dates',
      `Say whether the day or the month comes first in "${preview.ambiguousDate}".`,
    );
  if (preview.questions.includes('channelIds'))
    throw conflict('not_connected', 'Connect an account first, then import the file.');
  if (toSave.length === 0)
    throw conflict('nothing_to_import', 'Every row has a problem, or has been imported already.');

  return inTransaction(services, async ({ db, clock, queue }) => {
    const [started] = await db
      .insert(imports)
      .values({
        workspaceId: workspace.id,
        authorId: actor.userId,
        keyName: keyNameOf(actor),
        fileName,
        state: 'running',
        createdAt: clock(),
      })
      .onConflictDoNothing()
      .returning({ id: imports.id });
    if (!started)
      throw conflict('import_running', 'Another import is still running. Wait for it, or undo it.');
    // The soonest first, so that a slow import is not overtaken by its own posts' times.
    const rows = toSave
      .toSorted(
        (a, b) => Date.parse(a.post.scheduledTime ?? '9999') - Date.parse(b.post.scheduledTime ?? '9999'),
      )
      .map(({ row, fingerprint, post }, position) => ({
        importId: started.id,
        position,
        row,
        fingerprint,
        planned: post,
      }));
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT)
      await insertMany(db, importRows, rows.slice(start, start + ROWS_PER_INSERT));
    await queue.add(db, 'run-import', [started.id]);
    return started.id;
  });
}

function askAboutColumns(columns: ImportPreview['columns']) {
  const asked = columns.filter(({ isAsked }) => isAsked);
  if (asked.length === 0 || asked.some(({ field }) => field === 'text'))
    return badInput(
      'no_text_column',
      'No column of posts was found. Head that column "Text", or say which it is.',
    );
  const names = asked.map(({ name, letter }) => `${quoted(name)} (${letter})`).join(', ');
  return badInput(
    'unknown_columns',
    `Say what these columns hold, or that they are to be left out: ${names}.`,
  );
}

export async function listImports(db: Db, workspaceId: string): Promise<ImportView[]> {
  const { id, authorId, fileName, state, createdAt } = imports;
  const latest = db
    .select({ id })
    .from(imports)
    .where(eq(imports.workspaceId, workspaceId))
    .orderBy(desc(createdAt))
    .limit(LISTED);
  const counts = {
    total: count(),
    saved: count(importRows.postId),
    waiting: count(importRows.planned),
    failed: count(importRows.problem),
  };
  const rows = await db
    .select({ id, authorId, fileName, state, createdAt, ...counts })
    .from(imports)
    .innerJoin(importRows, eq(importRows.importId, id))
    .where(inArray(id, latest))
    .groupBy(id)
    .orderBy(desc(createdAt));
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function listFailures(db: Db, workspaceId: string, importId: string) {
  if ((await db.$count(imports, owned(workspaceId, importId))) === 0) throw notFound('That import');
  return db
    .select({ row: importRows.row, problem: sql<string>`${importRows.problem}` })
    .from(importRows)
    .where(and(eq(importRows.importId, importId), isNotNull(importRows.problem)))
    .orderBy(importRows.row);
}

/** Gives how many posts it cancelled. The lock keeps a row from being saved meanwhile. */
export function undoImport(outer: Services, actor: Actor, importId: string): Promise<number> {
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, queue } = services;
    const [undone] = await db
      .update(imports)
      .set({ state: 'undone' })
      .where(owned(workspaceId, importId))
      .returning();
    if (!undone) throw notFound('That import');
    requireOwn(actor, 'imports', undone.authorId);
    await queue.cancel(db, 'run-import', [importId]);
    const ofImport = eq(importRows.importId, importId);
    await db
      .update(importRows)
      .set({ planned: null })
      .where(and(ofImport, isNotNull(importRows.planned)));
    const itsPosts = db.select({ id: importRows.postId }).from(importRows).where(ofImport);
    const isWaiting = inArray(deliveries.state, ['draft', 'scheduled']);
    return cancelDeliveries(services, actor, and(inArray(deliveries.postId, itsPosts), isWaiting));
  });
}

const owned = (workspaceId: string, id: string) =>
  and(eq(imports.workspaceId, workspaceId), eq(imports.id, id));
