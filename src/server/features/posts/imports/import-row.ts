import { and, eq, isNotNull } from 'drizzle-orm';
import { AppError, badInput } from '../../../infra/errors.ts';
import { hashToken } from '../../../infra/tokens.ts';
import { downloadMedia } from '../../media/download-media.ts';
import { describeMedia } from '../../media/gallery.ts';
import { inTransaction, type Services } from '../../services.ts';
import { lockWorkspace } from '../../workspaces/lock-workspace.ts';
import type { Actor } from '../approval/actor.ts';
import { savePost } from '../save-post.ts';
import { importedTo } from './earlier-imports.ts';
import type { PlannedPost } from './planned-post.ts';
import { importLinks, importRows } from './tables.ts';

export interface Turn {
  importId: string;
  actor: Actor;
  stop: AbortSignal;
  /** Called before anything slow. Says whether the import is still running. */
  renewLease: () => Promise<boolean>;
}

type Row = typeof importRows.$inferSelect;

const stillWaiting = ({ importId, position }: Row) =>
  and(eq(importRows.importId, importId), eq(importRows.position, position), isNotNull(importRows.planned));

/** Saves a row's post or records why not. One that fails holds up no other. */
export async function importRow(services: Services, turn: Turn, row: Row): Promise<void> {
  const { planned } = row;
  if (!planned) return;
  try {
    const media: string[] = [];
    for (const file of planned.files) {
      if ('link' in file && !(await turn.renewLease())) return;
      media.push('link' in file ? await fetchOnce(services, turn, file.link, file.altText) : file.mediaId);
    }
    await saveRow(services, turn, row, planned, media);
  } catch (error) {
    if (turn.stop.aborted) return;
    if (!(error instanceof AppError)) services.log.error({ err: error }, 'A row could not be imported');
    const problem = error instanceof AppError ? error.message : 'Something went wrong on our side.';
    await services.db.update(importRows).set({ planned: null, problem }).where(stillWaiting(row));
  }
}

/** The post and the row's record of it are one transaction, so a crash neither loses nor doubles it. */
function saveRow(outer: Services, { actor }: Turn, row: Row, planned: PlannedPost, media: string[]) {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    await lockWorkspace(db, actor.workspace.id);
    const claimed = await db.update(importRows).set({ planned: null }).where(stillWaiting(row)).returning();
    if (claimed.length === 0) return;

    const { text, scheduledTime, draft, productIds } = planned;
    const wasImported = await importedTo(db, [row.fingerprint]);
    const variants = planned.variants.filter(({ channelId }) => !wasImported(row.fingerprint, channelId));
    if (variants.length === 0) return;
    if (scheduledTime && new Date(scheduledTime) < clock())
      throw badInput('past_time', 'Its time passed while the import was running.');
    const channelIds = variants.map(({ channelId }) => channelId);
    const post = { text, media, scheduledTime, draft, productIds, channelIds, variants, type: undefined };
    const postId = await savePost(services, actor, post);
    await db
      .update(importRows)
      .set({ postId })
      .where(and(eq(importRows.importId, row.importId), eq(importRows.position, row.position)));
  });
}

async function fetchOnce(services: Services, turn: Turn, link: string, altText: string): Promise<string> {
  const { db } = services;
  const { importId, stop } = turn;
  const { workspace } = turn.actor;
  const linkHash = hashToken(link);
  const [known] = await db
    .select()
    .from(importLinks)
    .where(and(eq(importLinks.importId, importId), eq(importLinks.linkHash, linkHash)));
  if (known?.mediaId) return known.mediaId;
  if (known?.problem) throw badInput('bad_link', known.problem);

  const record = (outcome: { mediaId: string } | { problem: string }) =>
    db
      .insert(importLinks)
      .values({ importId, linkHash, ...outcome })
      .onConflictDoNothing();
  try {
    const { id } = await downloadMedia(services, workspace.id, link, stop);
    if (altText) await describeMedia(db, workspace.id, id, { altText });
    await record({ mediaId: id });
    return id;
  } catch (error) {
    if (error instanceof AppError) await record({ problem: error.message });
    throw error;
  }
}
