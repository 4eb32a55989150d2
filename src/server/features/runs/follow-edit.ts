import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { carryEdit, carryToPoster } from '../../../domain/facts/carry-edit.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { redrawChanged } from '../posters/redraw.ts';
import { inTransaction, type Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { isInReview } from './filters.ts';
import { ideasWith, touchRun } from './rows.ts';
import { generatedPosts } from './tables.ts';

/**
 * When a price or a date is edited in one wording, changes it in the idea's other wordings and on its poster.
 * Edits arrive as they are typed, so each is compared with `agreedText`, not with the previous edit. Returns
 * whether anything changed.
 */
export async function followEdit(services: Services, workspace: Workspace, ideaId: string): Promise<boolean> {
  const open = and(eq(generatedPosts.ideaId, ideaId), isInReview);
  const [idea] = await ideasWith(services.db, open);
  for (const { id, text, agreedText, scheduledAt } of idea?.wordings ?? []) {
    if (!idea || agreedText === null) continue;
    const day = dateIn(scheduledAt, workspace.timeZone);
    const carry = (other: string) => carryEdit(agreedText, text, other, day);
    if (carry(agreedText) === agreedText) continue;
    const shown = idea.wordings.flatMap(({ mediaIds }) => mediaIds);
    const redrawn = await redrawChanged(services, workspace.id, shown, (words) =>
      carryToPoster(agreedText, text, words, day),
    );

    await inTransaction(services, async (within) => {
      await touchRun(within, workspace.id, idea.runId);
      const [current] = await ideasWith(within.db, open);
      if (!isDeepStrictEqual(current?.wordings, idea.wordings)) return;
      for (const other of idea.wordings) {
        const now = other.id === id ? text : carry(other.text);
        await within.db
          .update(generatedPosts)
          .set({
            text: now,
            edited: other.edited || now !== other.text,
            agreedText: other.id === id || other.agreedText === null ? null : carry(other.agreedText),
            mediaIds: other.mediaIds.map((mediaId) => redrawn.get(mediaId) ?? mediaId),
          })
          .where(eq(generatedPosts.id, other.id));
      }
    });
    // Repeated, because another wording may have been edited too, or this one again.
    await followEdit(services, workspace, ideaId);
    return true;
  }
  return false;
}
