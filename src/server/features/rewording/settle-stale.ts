import { eq } from 'drizzle-orm';
import type { StaleView } from '../../../contract/facts.ts';
import { reasonsOf, untruthsOf } from '../../../domain/facts/untruths.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { lateBefore } from '../posts/decide-holds.ts';
import { acceptUntruths } from '../posts/deliveries/content.ts';
import { moveStaleToNow } from '../posts/deliveries/stale.ts';
import { calendarOf, loadFacts } from '../posts/facts/load-facts.ts';
import { copiesOfLocked } from '../posts/facts/record-post.ts';
import { revise } from '../posts/facts/revisions.ts';
import { updateStaleHolds } from '../posts/facts/update-stale-holds.ts';
import { addToHistory } from '../posts/history.ts';
import { lockPost, type LockedPost } from '../posts/lock-post.ts';
import { requireMayChangePost } from '../posts/may-change-post.ts';
import { deliveries } from '../posts/tables.ts';
import { setPostTime } from '../posts/update-posts.ts';
import { inTransaction, type Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { rewordCopy } from './reword-copy.ts';
import { storeRevisions } from './store-revisions.ts';

const nothingStale = () => conflict('not_stale', 'Nothing in this post is out of date.');

/** What is untrue in a locked post, and its rewording if there is one. */
async function examine(services: Services, workspace: Workspace, locked: LockedPost) {
  const { db, config, clock } = services;
  const facts = await loadFacts(db, workspace.id);
  const calendar = calendarOf(clock(), workspace.timeZone);
  const untrue = locked.all.flatMap((delivery) => {
    const isWaiting = ['draft', 'scheduled', 'failed'].includes(delivery.state);
    const untruths = isWaiting ? untruthsOf(delivery.stated, facts, calendar(delivery.scheduledAt).day) : [];
    return untruths.length > 0 ? { delivery, untruths } : [];
  });
  const copies = await copiesOfLocked(services, locked);
  const isOpen = untrue.every(({ delivery }) => copies.open.some((one) => one.delivery === delivery));
  const revision =
    untrue.length > 0 && isOpen
      ? revise(
          copies,
          (copy, { network, scheduledAt }) =>
            rewordCopy({ config, facts, network }, copy, calendar(scheduledAt))?.copy,
        )
      : undefined;
  return { facts, untrue, revision };
}

export function viewStale(outer: Services, workspace: Workspace, postId: string): Promise<StaleView> {
  return inTransaction(outer, async (services) => {
    const locked = await lockPost(services, workspace.id, postId);
    const { untrue, revision } = await examine(services, workspace, locked);
    const first = revision?.of.open.findIndex(({ delivery }) => delivery === untrue[0]?.delivery) ?? 0;
    const [before, after] = [revision?.of.open[first]?.copy, revision?.copies[first]];
    return {
      reasons: reasonsOf(untrue.flatMap(({ untruths }) => untruths)),
      mending: before && after ? { before: before.text, after: after.text } : null,
    };
  });
}

/** Rewords a post to today's facts. One that is a little past its time then goes at once. */
export function mendPost(outer: Services, actor: Actor, postId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { workspace } = actor;
    const locked = await lockPost(services, workspace.id, postId);
    requireMayChangePost(actor, locked);
    const { facts, untrue, revision } = await examine(services, workspace, locked);
    if (untrue.length === 0) throw nothingStale();
    if (!revision)
      throw conflict(
        'cannot_mend',
        'No rewording is sure to make this post true. Edit it, or give it another time.',
      );
    await storeRevisions(services, actor, [revision]);
    if (locked.post.scheduledAt >= lateBefore(services)) await makeDueIfPast(services, postId);
    await updateStaleHolds(services, workspace, eq(deliveries.postId, postId), facts);
  });
}

/** Accepts what is untrue now, and nothing that becomes so later. One that is past its time goes at once. */
export function sendAnyway(outer: Services, actor: Actor, postId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    requireScope(actor, 'publish', 'Sending a post');
    const { workspace } = actor;
    const locked = await lockPost(services, workspace.id, postId);
    const { facts, untrue } = await examine(services, workspace, locked);
    if (untrue.length === 0) throw nothingStale();
    for (const { delivery, untruths } of untrue)
      await acceptUntruths(
        services.db,
        delivery,
        untruths.map(({ key }) => key),
      );
    await addToHistory(services, actor, postId, 'overruled');
    await makeDueIfPast(services, postId);
    await updateStaleHolds(services, workspace, eq(deliveries.postId, postId), facts);
  });
}

async function makeDueIfPast(services: Services, postId: string): Promise<void> {
  const now = services.clock();
  const moved = await moveStaleToNow(services, postId, now);
  if (moved.length > 0) await setPostTime(services.db, postId, now);
}
