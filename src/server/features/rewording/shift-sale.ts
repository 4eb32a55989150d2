import { eq } from 'drizzle-orm';
import { shiftDays, type Shift } from '../../../domain/facts/shift-days.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import { passagesOf, withPassages } from '../posts/facts/copy.ts';
import { loadWaiting } from '../posts/facts/load-copies.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { statedBy } from '../posts/facts/record-post.ts';
import { revise } from '../posts/facts/revisions.ts';
import { posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { storeRevisions } from './store-revisions.ts';

/** Moves a sale's days in the texts and posters of its campaign. Call it with the channels locked, before the posts move. */
export async function shiftSaleInPosts(services: Services, actor: Actor, campaignId: string, sale: Shift) {
  const { db, clock } = services;
  const { id: workspaceId, timeZone } = actor.workspace;
  const facts = await loadFacts(db, workspaceId);
  const today = dateIn(clock(), timeZone);
  const waiting = await loadWaiting(db, workspaceId, eq(posts.campaignId, campaignId), { lock: true });

  const revisions = waiting.flatMap(
    (of) =>
      revise(of, (copy, { scheduledAt }) => {
        const { stated } = copy;
        const saidOn = stated?.days[0]?.saidOn ?? dateIn(scheduledAt, timeZone);
        const day = of.post.angle === 'holiday' ? saidOn : addDays(saidOn, sale.days);
        const moved = withPassages(
          copy,
          passagesOf(copy).map((passage) => shiftDays(passage, sale, saidOn, day)),
        );
        const offers = stated?.offers.map((offer) => ({
          ...offer,
          from: offer.from && addDays(offer.from, sale.days),
          until: addDays(offer.until, sale.days),
        }));
        const teases = stated?.teases && addDays(stated.teases, sale.days);
        // A "today" that is not about the sale still means the day that it did.
        const days = stated?.days.filter(({ date }) => date < sale.from || date > sale.to);
        return {
          ...moved,
          stated: stated && statedBy(moved, { ...stated, offers, days, teases }, facts, { day, today }),
        };
      }) ?? [],
  );
  await storeRevisions(services, actor, revisions);
}
