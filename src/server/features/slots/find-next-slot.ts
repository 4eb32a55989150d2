import { toWallClock } from '../../../domain/time/wall-clock.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { slotsOf } from './account-slots.ts';
import { freeSlots } from './free-slots.ts';

export async function findNextSlot(
  services: Services,
  { workspace }: Actor,
  channelIds: string[] | undefined,
) {
  const accounts = await slotsOf(services.db, workspace.id, channelIds);
  const { value: time } = await freeSlots(services, workspace, accounts).next();
  if (!time) throw conflict('no_free_slot', 'Every posting slot is taken. Add slots, or pick a time.');
  const { timeZone } = workspace;
  return { scheduledTime: time.toISOString(), wallClock: toWallClock(time, timeZone), timeZone };
}
