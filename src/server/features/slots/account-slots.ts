import { and, eq, inArray, ne } from 'drizzle-orm';
import type { AccountSlots } from '../../../contract/slots.ts';
import {
  DEFAULT_SLOTS,
  problemWithSlots,
  sortSlots,
  type WeeklySlot,
} from '../../../domain/posts/weekly-slots.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { postingSlots } from './tables.ts';

/** The slots of these connected accounts, or of all of them if none is named. */
export async function slotsOf(
  db: Db,
  workspaceId: string,
  channelIds: string[] = [],
): Promise<AccountSlots[]> {
  const rows = await db
    .select({
      channelId: channels.id,
      network: channels.network,
      name: channels.name,
      own: postingSlots.slots,
    })
    .from(channels)
    .leftJoin(postingSlots, eq(postingSlots.channelId, channels.id))
    .where(
      and(
        eq(channels.workspaceId, workspaceId),
        ne(channels.status, 'disconnected'),
        channelIds.length > 0 ? inArray(channels.id, channelIds) : undefined,
      ),
    )
    .orderBy(channels.createdAt, channels.id);
  if (rows.length < new Set(channelIds).size) throw notFound('A chosen account');
  return rows.map(({ own, ...account }) => ({ ...account, isDefault: !own, slots: own ?? DEFAULT_SLOTS }));
}

export async function setSlots(db: Db, workspaceId: string, channelIds: string[], given: WeeklySlot[]) {
  const accounts = await slotsOf(db, workspaceId, channelIds);
  const problem = problemWithSlots(given);
  if (problem) throw badInput('bad_slots', problem);

  const slots = sortSlots(given);
  if (slots.length === 0) {
    await db.delete(postingSlots).where(inArray(postingSlots.channelId, channelIds));
    return;
  }
  await db
    .insert(postingSlots)
    .values(accounts.map(({ channelId }) => ({ channelId, workspaceId, slots })))
    .onConflictDoUpdate({ target: postingSlots.channelId, set: { slots } });
}
