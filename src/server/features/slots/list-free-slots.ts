import type { Received } from '../../../contract/index.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn, startOfDay, toWallClock } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { slotsOf } from './account-slots.ts';
import { freeSlots } from './free-slots.ts';

/** A draft takes its slot here, so that a program which plans in drafts does not fill one twice. */
export async function listFreeSlots(
  services: Services,
  { workspace }: Actor,
  { channelIds, from, days }: Received<'GET /api/slots/free', 'query'>,
) {
  const { timeZone } = workspace;
  const first = from ?? dateIn(services.clock(), timeZone);
  const within = { start: startOfDay(first, timeZone), end: startOfDay(addDays(first, days), timeZone) };
  const accounts = await slotsOf(services.db, workspace.id, channelIds);
  const slots = [];
  for await (const time of freeSlots(services, workspace, accounts, { within, draftsToo: true }))
    slots.push(toWallClock(time, timeZone));
  return { timeZone, slots };
}
