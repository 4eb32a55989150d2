import { and, eq, sql } from 'drizzle-orm';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { AppError } from '../../infra/errors.ts';
import { namePost, notifyOfPosts } from '../posts/notify-of-posts.ts';
import { getPost } from '../posts/post-views.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { NO_WORDING } from './prepare-showing.ts';
import { repeats, type Repeat } from './tables.ts';

/** Each try at a new wording can cost a model call, so a repeat that found none waits this long. */
const REST_AFTER_NO_WORDING = 12 * HOUR;

/** Whether it is in that wait. Every other repeat is due within the hour. */
export const isResting = ({ dueAt }: Repeat, now: Date): boolean =>
  dueAt !== null && dueAt > after(now, HOUR);

/** Does a repeat's work. A refusal is noted on it, and the next round tries again. */
export async function notingRefusal<Result>(
  services: Services,
  repeat: Repeat,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    await inTransaction(services, (within) => noteProblem(within, repeat, error.message));
    if (error.code === NO_WORDING && repeat.dueAt)
      await services.db
        .update(repeats)
        .set({ dueAt: after(repeat.dueAt, REST_AFTER_NO_WORDING) })
        .where(eq(repeats.id, repeat.id));
    return undefined;
  }
}

/** Tells the workspace when a repeat first has a problem, and not again while it has one. */
export async function noteProblem(
  services: Services,
  { id, workspaceId, postId }: Repeat,
  problem: string | null,
): Promise<void> {
  const { db } = services;
  await lockWorkspace(db, workspaceId);
  const [before] = await db
    .select({ problem: repeats.problem })
    .from(repeats)
    .where(and(eq(repeats.id, id), sql`${repeats.problem} is distinct from ${problem}`));
  if (!before) return;
  await db.update(repeats).set({ problem }).where(eq(repeats.id, id));
  if (problem === null || before.problem !== null) return;
  await notifyOfPosts(services, workspaceId, {
    title: 'A repeating post needs you',
    body: `${namePost((await getPost(db, workspaceId, postId)).text)}: ${problem}`,
    link: '/post-scheduler?open=repeats',
  });
}
