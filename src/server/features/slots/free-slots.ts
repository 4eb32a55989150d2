import { and, between, eq, inArray } from 'drizzle-orm';
import type { AccountSlots } from '../../../contract/slots.ts';
import { slotTimes } from '../../../domain/posts/slot-times.ts';
import { slotsForAll, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { after, DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

// Time to finish writing the post.
const NOTICE = 10 * MINUTE;
const STRIDE = 28 * DAY;
const HORIZON = 4 * 365 * DAY;
const TAKING = ['scheduled', 'sending', 'processing', 'published'] as const;

/** The coming slots, soonest first, in which none of these accounts has a post. Drafts take a slot only if asked. */
export async function* freeSlots(
  { db, clock }: Services,
  workspace: Workspace,
  accounts: AccountSlots[],
  { within, draftsToo = false }: { within?: { start: Date; end: Date }; draftsToo?: boolean } = {},
): AsyncGenerator<Date, undefined> {
  const slots = slotsForAll(accounts);
  const channelIds = accounts.map(({ channelId }) => channelId);
  const soonest = after(clock(), NOTICE);
  const { start, end } = within ?? { start: soonest, end: after(clock(), HORIZON) };

  for (let from = start > soonest ? start : soonest; from < end; from = after(from, STRIDE)) {
    const to = after(from, STRIDE);
    const taken = await db
      .selectDistinct({ at: deliveries.scheduledAt })
      .from(deliveries)
      .where(
        and(
          eq(deliveries.workspaceId, workspace.id),
          inArray(deliveries.state, draftsToo ? [...TAKING, 'draft'] : TAKING),
          between(deliveries.scheduledAt, after(from, -HOUR), after(to, HOUR)),
          inArray(deliveries.channelId, channelIds),
        ),
      );
    for (const time of slotTimes(slots, workspace.timeZone, from, to)) {
      if (time < end.getTime() && !taken.some(({ at }) => takesSlot(at.getTime(), time)))
        yield new Date(time);
    }
  }
}
