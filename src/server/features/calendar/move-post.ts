import { isMovable } from '../../../domain/posts/calendar.ts';
import { postStatus } from '../../../domain/posts/delivery.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { recordApprovalAsked } from '../posts/approval-events.ts';
import { beginPostChange } from '../posts/approval-state.ts';
import { moveDelivery } from '../posts/deliveries/schedule.ts';
import { checkNewTime } from '../posts/facts/record-post.ts';
import { lockPost } from '../posts/lock-post.ts';
import { readPostTime } from '../posts/post-time.ts';
import { setPostTime } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';

/** Unlike scheduling, a move never publishes: it is easy to drag a post by mistake, and Undo must be able to put it back. */
export function movePost(outer: Services, actor: Actor, postId: string, to: string): Promise<Date> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const { workspace } = actor;
    const locked = await lockPost(services, workspace.id, postId);
    const { post, all } = locked;
    const conditions = await beginPostChange(services, actor, locked, { kind: 'scheduled' });
    // If some deliveries have gone out and the rest have a later time, only the rest move.
    const time =
      all.find(({ state }) => state === 'draft' || state === 'scheduled')?.scheduledAt ?? post.scheduledAt;
    const moving = all.filter(({ scheduledAt }) => scheduledAt.getTime() === time.getTime());
    const status = postStatus(moving);
    if (!isMovable(status))
      throw conflict(
        'not_waiting',
        'Only a post that is still waiting can be moved. See it in the Scheduler.',
      );

    const asked = parseTime(to, workspace.timeZone);
    const isPast = asked !== undefined && asked <= clock();
    // A draft may go back to the past day from which it was moved.
    if (isPast && (status !== 'draft' || asked < post.createdAt))
      throw badInput('past_time', 'That time has passed. Pick a later one.');
    const scheduledAt = isPast ? asked : readPostTime(to, workspace.timeZone, clock());

    for (const delivery of moving) await moveDelivery(services, conditions, delivery, scheduledAt);
    await setPostTime(db, postId, scheduledAt);
    await checkNewTime(services, workspace, locked);
    await recordApprovalAsked(services, actor, [postId]);
    return scheduledAt;
  });
}
