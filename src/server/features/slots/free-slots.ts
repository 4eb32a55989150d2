import { and, between, eq, inArray } from 'drizzle-orm';
import type { AccountSlots } from '../../../contract/slots.ts';
import { slotTimes } from '../../../domain/posts/slot-times.ts';
import { slotsForAll, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { after, DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

// Time to finish writing the post.
export const NOTICE = 10 * MINUTE;
const STRIDE = 28 * DAY;
const HORIZON = 4 * 365 * DAY;

/** The coming slots, soonest first, in which none of these accounts has a post. Drafts take no slot. */
export async function* freeSlots(
  { db, clock }: Services,
  workspace: Workspace,
  accounts: AccountSlots[],
): AsyncGenerator<Date, undefined> {
  const slots = slotsForAll(accounts);
  const channelIds = accounts.map(({ channelId }) => channelId);
  const end = after(clock(), HORIZON);

  for (let from = after(clock(), NOTICE); from < end; from = after(from, STRIDE)) {
    const to = after(from, STRIDE);
    const taken = await db
      .selectDistinct({ at: deliveries.scheduledAt })
      .from(deliveries)
      .where(
        and(
          eq(deliveries.workspaceId, workspace.id),
          inArray(deliveries.state, ['scheduled', 'sending', 'processing', 'published']),
          between(deliveries.scheduledAt, after(from, -HOUR), after(to, HOUR)),
          inArray(deliveries.channelId, channelIds),
        ),
      );
    for (const time of slotTimes(slots, workspace.timeZone, from, to)) {
      if (!taken.some(({ at }) => takesSlot(at.getTime(), time))) yield new Date(time);
    }
  }
}
