import { and, eq, gt, inArray, or } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { slotsOf } from '../slots/account-slots.ts';
import { freeSlots } from '../slots/free-slots.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { WRITING_REQUESTS } from '../writer/rate-limits.ts';
import { bringUpToDate } from './bring-up-to-date.ts';
import { prepareShowing, whyUnworded, type Prepared } from './prepare-showing.ts';
import { saveShowing } from './save-showing.ts';
import { channelIdsOf, loadSource, originalOf, type Source } from './source.ts';
import { showings } from './tables.ts';
import { needsNewWording } from './word-afresh.ts';

const TRIES = 3;

interface Outcome {
  postIds: string[];
  notes: string[];
  repeated: boolean;
}

/** While one copy waits no other is made, which is what makes a second tap harmless. */
export async function postAgain(outer: Services, actor: Actor, postId: string): Promise<Outcome> {
  await limitRate(outer, actor, WRITING_REQUESTS);
  const { workspace } = actor;
  const source = await loadSource(outer.db, workspace, postId, 'published');
  const sourceId = await originalOf(outer.db, source.post.id);
  const early = await alreadyWaiting(outer, sourceId);
  if (early) return early;

  for (let tries = 0; tries < TRIES; tries += 1) {
    const wanted = await nextSlot(outer, workspace, source);
    const current = await bringUpToDate(outer, workspace, source, wanted);
    const prepared = await prepareShowing(outer, workspace, source, wanted, current);
    const outcome = await withWorkspaceLock(outer, workspace.id, async (services) => {
      const waiting = await alreadyWaiting(services, sourceId);
      if (waiting) return waiting;
      // The slot may have been taken meanwhile, and the words hold only for its day.
      const slotAt = await nextSlot(services, workspace, source);
      if (dateIn(slotAt, workspace.timeZone) !== dateIn(wanted, workspace.timeZone)) return undefined;
      const groups = [
        { parts: prepared.parts, draft: prepared.doubts.length > 0 },
        { parts: prepared.unworded, draft: true },
      ];
      const postIds: string[] = [];
      for (const group of groups.filter(({ parts }) => parts.length > 0))
        postIds.push(
          await saveShowing(services, actor, source, { ...group, sourceId, cause: 'again', slotAt }),
        );
      return { postIds, notes: notesOn(source, prepared), repeated: false };
    });
    if (outcome) return outcome;
  }
  throw conflict('slots_busy', 'Other posts keep taking the next free slot. Try again in a moment.');
}

async function nextSlot(services: Services, workspace: Workspace, { parts }: Source): Promise<Date> {
  const accounts = await slotsOf(services.db, workspace.id, channelIdsOf(parts));
  const { value: time } = await freeSlots(services, workspace, accounts).next();
  if (!time) throw conflict('no_free_slot', 'Every posting slot is taken. Add slots in the calendar.');
  return time;
}

async function alreadyWaiting({ db, clock }: Services, sourceId: string): Promise<Outcome | undefined> {
  // A draft whose time has passed does not count as waiting.
  const waits = or(
    inArray(deliveries.state, ['scheduled', 'sending', 'processing']),
    and(eq(deliveries.state, 'draft'), gt(deliveries.scheduledAt, clock())),
  );
  const found = await db
    .select({ id: posts.id })
    .from(showings)
    .innerJoin(posts, eq(posts.id, showings.postId))
    .where(and(eq(showings.sourceId, sourceId), eq(showings.cause, 'again'), hasDelivery(waits)))
    .orderBy(hasDelivery(eq(deliveries.state, 'draft')), posts.id);
  return found.length > 0 ? { postIds: found.map(({ id }) => id), notes: [], repeated: true } : undefined;
}

function notesOn({ leftOut }: Source, { parts, unworded, changes, doubts }: Prepared): string[] {
  const reworded = parts.filter(needsNewWording).map(({ channel }) => NETWORK_NAMES[channel.network].short);
  return [
    ...new Set([
      ...doubts,
      ...changes,
      ...reworded.map((name) => `${name} has a new wording, since it refuses repeats.`),
      ...unworded.map((part) => `${whyUnworded(part)} Reword its draft yourself.`),
      ...leftOut,
    ]),
  ];
}
