import type { DeliveryState } from '../../../domain/posts/delivery.ts';
import type { Actor } from '../access/actor.ts';
import { requireOwn, requireScope } from '../access/authorize.ts';

/** A contributor changes only their own posts, and an actor without `publish` only what will not go out. */
export function requireMayChangePost(
  actor: Actor,
  { post, all }: { post: { authorId: string | null }; all: { state: DeliveryState }[] },
): void {
  requireOwn(actor, 'posts', post.authorId);
  requireScopeToChange(actor, all);
}

export function requireScopeToChange(actor: Actor, deliveries: { state: DeliveryState }[]): void {
  const isDraft = deliveries.every(({ state }) => state === 'draft' || state === 'cancelled');
  requireScope(
    actor,
    isDraft ? 'draft' : 'publish',
    isDraft ? 'Changing a draft' : 'Changing a post that is not a draft',
  );
}
