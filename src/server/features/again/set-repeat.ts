import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, isNotNull, type SQL } from 'drizzle-orm';
import { isUnsent } from '../../../domain/posts/delivery.ts';
import { MAX_REPEATS, type Rule } from '../../../domain/posts/repeats.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { limitRate } from '../access/limit-rate.ts';
import { cancelPost } from '../posts/change-schedule.ts';
import { isEditable, lockPost } from '../posts/lock-post.ts';
import { getPost, hasDelivery } from '../posts/post-views.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { WRITING_REQUESTS } from '../writer/rate-limits.ts';
import { activeWorkspace } from './background-actor.ts';
import { isInPool } from './pool.ts';
import { showRepeat } from './show-repeat.ts';
import { loadSource, originalOf } from './source.ts';
import { repeats, showings, UNASKED_CAUSES, type Repeat } from './tables.ts';

/** The rule of a post, or of the post that it is a showing of. */
export async function repeatOf(db: Db, workspaceId: string, postId: string): Promise<Repeat | undefined> {
  const { id } = await getPost(db, workspaceId, postId);
  const [repeat] = await db
    .select()
    .from(repeats)
    .where(eq(repeats.postId, await originalOf(db, id)));
  return repeat;
}

export async function setRepeat(outer: Services, actor: Actor, postId: string, given: Rule): Promise<Repeat> {
  requireScope(actor, 'publish', 'Repeating a post');
  await limitRate(outer, actor, WRITING_REQUESTS);
  const { workspace } = actor;
  const now = outer.clock();
  const rule =
    given.kind === 'weekly'
      ? { ...given, weekdays: [...new Set(given.weekdays)].toSorted((a, b) => a - b) }
      : given;
  if (rule.until !== null && rule.until < dateIn(now, workspace.timeZone))
    throw badInput('past_time', 'The last day has passed. Pick today or a later one.');

  const repeat = await withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db } = services;
    const old = await repeatOf(db, workspace.id, postId);
    if (old && isDeepStrictEqual(old.rule, rule)) return old;
    const { post } = await loadSource(db, workspace, old?.postId ?? postId, 'published or scheduled');
    if (old) await remove(services, actor, old);
    const running = and(eq(repeats.workspaceId, workspace.id), isNotNull(repeats.dueAt));
    if ((await db.$count(repeats, running)) >= MAX_REPEATS)
      throw conflict(
        'too_many_repeats',
        `At most ${MAX_REPEATS} posts can repeat or be in the pool. Stop one first.`,
      );
    // The whole pool becomes due together, so that its best posts get the slots first.
    if (rule.kind === 'pool') {
      await db.update(repeats).set({ dueAt: now }).where(and(running, isInPool));
      await services.queue.add(db, 'make-showings', [workspace.id]);
    }
    const row = {
      workspaceId: workspace.id,
      postId: post.id,
      authorId: actor.userId,
      rule,
      dueAt: now,
      createdAt: now,
    };
    return onlyRow(await db.insert(repeats).values(row).returning());
  });
  // The worker would too, but its owner wants to see the first showing now.
  if (rule.kind !== 'pool' && (await activeWorkspace(outer, workspace.id)))
    await showRepeat(outer, workspace, repeat, rule);
  return repeat;
}

/** Gives how many showings were cancelled. */
export function stopRepeat(outer: Services, actor: Actor, postId: string): Promise<number> {
  return withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const repeat = await repeatOf(services.db, actor.workspace.id, postId);
    return repeat ? remove(services, actor, repeat) : 0;
  });
}

async function remove(services: Services, actor: Actor, { id, postId }: Repeat): Promise<number> {
  await services.db.delete(repeats).where(eq(repeats.id, id));
  const unasked = inArray(showings.cause, UNASKED_CAUSES);
  return withdrawShowings(services, actor, and(eq(showings.sourceId, postId), unasked));
}

/** Cancels those of these showings of which nothing has gone out, and frees their slots. Gives how many there were. */
export async function withdrawShowings(
  services: Services,
  actor: Actor,
  which: SQL | undefined,
): Promise<number> {
  const { db } = services;
  const waiting = await db
    .select({ id: posts.id })
    .from(showings)
    .innerJoin(posts, eq(posts.id, showings.postId))
    .where(
      and(
        eq(showings.workspaceId, actor.workspace.id),
        which,
        hasDelivery(inArray(deliveries.state, ['draft', 'scheduled'])),
      ),
    )
    .orderBy(posts.id);
  let count = 0;
  for (const { id } of waiting) {
    const { all } = await lockPost(services, actor.workspace.id, id);
    if (!all.some(isUnsent)) continue;
    await cancelPost(services, actor, id);
    count += 1;
    // One that is partly out keeps its day, so that a new rule does not show it there again.
    if (all.every((delivery) => isEditable(delivery) && delivery.state !== 'reminded'))
      await db.delete(showings).where(eq(showings.postId, id));
  }
  return count;
}
