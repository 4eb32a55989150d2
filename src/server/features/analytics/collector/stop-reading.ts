import { inArray } from 'drizzle-orm';
import type { EventReader } from '../../events/read-events.ts';
import { postFigures } from '../tables.ts';

/** A deleted post keeps its last figures, and is not read again. */
export const stopReadingDeleted: EventReader = {
  name: 'stop-reading-deleted',
  types: ['delivery.deleted'],
  async read({ db }, _workspaceId, events) {
    const ids = events.flatMap(({ type, data }) => (type === 'delivery.deleted' ? data.deliveryId : []));
    await db.update(postFigures).set({ dueAt: null }).where(inArray(postFigures.deliveryId, ids));
  },
};
