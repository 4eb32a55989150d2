import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { mayApprove } from '../../../domain/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { requireOwn, type Actor } from '../posts/approval/actor.ts';
import { runs, type generatedPosts, type ideas, type topics } from './tables.ts';

// Otherwise a contributor's words could go out, unread, with an editor's "Schedule all".

export const requireOwnRun = (db: Db, actor: Actor, id: string) => check(db, actor, eq(runs.id, id));

type Part = typeof topics | typeof ideas | typeof generatedPosts;

export function requireOwnPart(db: Db, actor: Actor, table: Part, id: string): Promise<void> {
  return check(db, actor, inArray(runs.id, db.select({ id: table.runId }).from(table).where(eq(table.id, id))));
}

async function check(db: Db, actor: Actor, which: SQL): Promise<void> {
  if (mayApprove(actor.role)) return;
  const [run] = await db
    .select({ authorId: runs.authorId })
    .from(runs)
    .where(and(eq(runs.workspaceId, actor.workspace.id), which));
  if (run) requireOwn(actor, 'runs', run.authorId);
}
