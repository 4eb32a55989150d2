import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { setSlots, slotsOf } from './account-slots.ts';
import { findNextSlot } from './find-next-slot.ts';
import { listFreeSlots } from './list-free-slots.ts';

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

    'GET /api/slots/next': ({ actor, query }) => findNextSlot(services, actor, query.channelIds),

    'GET /api/slots/free': ({ actor, query }) => listFreeSlots(services, actor, query),
  } satisfies Partial<Handlers>;
}
