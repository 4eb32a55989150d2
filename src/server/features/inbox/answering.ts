import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Actor, UserActor } from '../access/actor.ts';
import { requireFeature } from '../billing/limits.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { getItem, inConversationOf } from './items.ts';
import { inboxItems, type Item } from './tables.ts';

const PRESENCE = MINUTE;

/** It covers that person's other open items too. Whoever began first keeps them until they stop. */
export async function startAnswering(outer: Services, actor: UserActor, itemId: string): Promise<void> {
  await requireFeature(outer, actor.workspace.id, 'inbox');
  await withWorkspaceLock(outer, actor.workspace.id, async ({ db, clock }) => {
    const item = await getItem(db, actor, itemId);
    const { id, state, answeringBy, answeringUntil } = inboxItems;
    await db
      .update(inboxItems)
      .set({ answeringBy: actor.userId, answeringUntil: after(clock(), PRESENCE) })
      .where(
        and(
          inConversationOf(item),
          or(eq(id, item.id), eq(state, 'open')),
          or(isNull(answeringBy), eq(answeringBy, actor.userId), lte(answeringUntil, clock())),
        ),
      );
  });
}

export async function stopAnswering(db: Db, actor: UserActor, item: Item): Promise<void> {
  await db
    .update(inboxItems)
    .set({ answeringBy: null, answeringUntil: null })
    .where(and(inConversationOf(item), eq(inboxItems.answeringBy, actor.userId)));
}

/** The id of another teammate who is writing an answer now. */
export function otherAnswerer(
  { answeringBy, answeringUntil }: Item,
  { userId }: Actor,
  now: Date,
): string | null {
  return answeringBy !== userId && answeringUntil && answeringUntil > now ? answeringBy : null;
}
