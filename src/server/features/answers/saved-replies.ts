import { and, eq } from 'drizzle-orm';
import type { SavedReply } from '../../../contract/answers.ts';
import { MAX_SAVED_REPLIES } from '../../../domain/answers/limits.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { savedReplies } from './tables.ts';

const view = { id: savedReplies.id, text: savedReplies.text };
const ownedBy = (workspaceId: string) => eq(savedReplies.workspaceId, workspaceId);

export function listSavedReplies(db: Db, workspaceId: string): Promise<SavedReply[]> {
  return db
    .select(view)
    .from(savedReplies)
    .where(ownedBy(workspaceId))
    .orderBy(savedReplies.createdAt, savedReplies.id);
}

/** Saving the same words again changes nothing. */
export function saveReply(services: Services, workspaceId: string, text: string): Promise<SavedReply> {
  return withWorkspaceLock(services, workspaceId, async ({ db, clock }) => {
    const all = await listSavedReplies(db, workspaceId);
    const same = all.find((saved) => saved.text === text);
    if (same) return same;
    if (all.length >= MAX_SAVED_REPLIES)
      throw conflict(
        'too_many_replies',
        `A workspace can keep ${MAX_SAVED_REPLIES} saved replies. Delete one first.`,
      );
    return db
      .insert(savedReplies)
      .values({ workspaceId, text, createdAt: clock() })
      .returning(view)
      .then(onlyRow);
  });
}

export async function deleteSavedReply(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db
    .delete(savedReplies)
    .where(and(ownedBy(workspaceId), eq(savedReplies.id, id)))
    .returning(view);
  if (gone.length === 0) throw notFound('That saved reply');
}
