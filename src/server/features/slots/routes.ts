import { toWallClock } from '../../../domain/time/wall-clock.ts';
import { conflict } from '../../infra/errors.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { setSlots, slotsOf } from './account-slots.ts';
import { freeSlots } from './free-slots.ts';

export function slotHandlers(services: Services) {
  const { db } = services;
  return {
    'GET /api/slots': async ({ actor: { workspace } }) => ({
      timeZone: workspace.timeZone,
      accounts: await slotsOf(db, workspace.id),
    }),

    async 'PUT /api/slots'({ actor, body }) {
      await setSlots(db, actor.workspace.id, body.channelIds, body.slots);
      return done(body.slots.length > 0 ? 'Posting slots saved.' : 'Back to the default slots.');
    },

    async 'GET /api/slots/next'({ actor: { workspace }, query }) {
      const accounts = await slotsOf(db, workspace.id, query.channelIds);
      const { value: time } = await freeSlots(services, workspace, accounts).next();
      if (!time) throw conflict('no_free_slot', 'Every posting slot is taken. Add slots, or pick a time.');
      const { timeZone } = workspace;
      return { scheduledTime: time.toISOString(), wallClock: toWallClock(time, timeZone), timeZone };
    },
  } satisfies Partial<Handlers>;
}
