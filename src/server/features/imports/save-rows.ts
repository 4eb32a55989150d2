import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { describeFault, isDiskFull } from '../../infra/disk.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { beginSaving, checkNewPost, storeNewPosts, type CheckedPost } from '../posts/save-post.ts';
import { inTransaction, type Services } from '../services.ts';
import { importedTo } from './earlier-imports.ts';
import type { Turn } from './fetch-files.ts';
import type { PlannedPost } from './planned-post.ts';
import { importRows } from './tables.ts';

/** A row whose files are all in the gallery. */
export interface ReadyRow {
  position: number;
  fingerprint: string;
  planned: PlannedPost;
  media: string[];
}

const stillWaiting = ({ importId }: Turn, positions: number[]) =>
  and(
    eq(importRows.importId, importId),
    inArray(importRows.position, positions),
    isNotNull(importRows.planned),
  );

/** Saves each row's post or records why not. One that fails holds up no other. */
export async function saveRows(services: Services, turn: Turn, rows: ReadyRow[]): Promise<void> {
  const [first] = rows;
  if (!first) return;
  try {
    await inTransaction(services, (inner) => saveTogether(inner, turn, rows));
  } catch (error) {
    // The job is retried, so these rows are saved once there is room.
    if (isDiskFull(error)) throw error;
    if (rows.length === 1) await recordFailure(services, turn, first.position, error);
    else for (const row of rows) await saveRows(services, turn, [row]);
  }
}

export async function recordFailure({ db, log }: Services, turn: Turn, position: number, error: unknown) {
  if (!(error instanceof AppError)) log.error({ err: error }, 'A row could not be imported');
  const problem = error instanceof AppError ? error.message : describeFault(error);
  await db
    .update(importRows)
    .set({ planned: null, problem })
    .where(stillWaiting(turn, [position]));
}

/** The posts and the rows' record of them are one transaction, so a crash neither loses nor doubles any. */
async function saveTogether(services: Services, turn: Turn, rows: ReadyRow[]): Promise<void> {
  const { db, clock } = services;
  const saving = await beginSaving(services, turn.actor);
  const positions = rows.map(({ position }) => position);
  const waiting = await db
    .select({ position: importRows.position })
    .from(importRows)
    .where(stillWaiting(turn, positions));
  const wasImported = await importedTo(
    db,
    rows.map(({ fingerprint }) => fingerprint),
  );

  const checked: CheckedPost[] = [];
  const outcomes: { position: number; post?: string; problem?: string }[] = [];
  for (const { position, fingerprint, planned, media } of rows) {
    if (!waiting.some((row) => row.position === position)) continue;
    const { text, scheduledTime, draft, productIds } = planned;
    const variants = planned.variants.filter(({ channelId }) => !wasImported(fingerprint, channelId));
    const channelIds = variants.map(({ channelId }) => channelId);
    try {
      if (variants.length === 0) throw badInput('duplicate', 'Already imported.');
      if (scheduledTime && new Date(scheduledTime) < clock())
        throw badInput('past_time', 'Its time passed while the import was running.');
      const post = { text, media, scheduledTime, draft, productIds, channelIds, variants, type: undefined };
      const one = await checkNewPost(saving, post);
      checked.push(one);
      outcomes.push({ position, post: one.post.id });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      outcomes.push({ position, problem: error.message });
    }
  }
  if (checked.length > 0) await storeNewPosts(saving, checked);
  await db.execute(sql`
    update ${importRows} set planned = null, post_id = given.post, problem = given.problem
    from jsonb_to_recordset(${JSON.stringify(outcomes)}::jsonb) as given (position int, post uuid, problem text)
    where ${importRows.importId} = ${turn.importId} and ${importRows.position} = given.position
      and ${inArray(importRows.position, positions)}`);
}
