import { and, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { type Actor } from '../access/actor.ts';
import { requireOwn } from '../access/authorize.ts';
import { getRun } from './rows.ts';
import type { generatedPosts, ideas, Run, topics } from './tables.ts';

/** A contributor may change only their own runs, or an editor's "Schedule all" could publish their words unread. */
export async function requireOwnRun(db: Db, actor: Actor, id: string): Promise<Run> {
  const run = await getRun(db, actor.workspace.id, id);
  requireOwn(actor, 'runs', run.authorId);
  return run;
}

type Part = typeof topics | typeof ideas | typeof generatedPosts;

/** The run that a topic, an idea or a wording is in, if the actor may change it. */
export async function ownRunOf(db: Db, actor: Actor, table: Part, id: string): Promise<Run> {
  const [part] = await db
    .select({ runId: table.runId })
    .from(table)
    .where(and(eq(table.workspaceId, actor.workspace.id), eq(table.id, id)));
  if (!part) throw notFound('That post');
  return requireOwnRun(db, actor, part.runId);
}
