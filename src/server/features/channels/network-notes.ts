import { eq, lt } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Notes } from '../../integrations/networks/notes.ts';
import { networkNotes } from './tables.ts';

const KEPT_FOR = 2 * DAY;

export function storedNotes(db: Db, clock: () => Date): Notes {
  return {
    async keep(topic, notes) {
      const rows = notes.map((note) => ({ topic, id: note.id, note, createdAt: clock() }));
      await db.insert(networkNotes).values(rows).onConflictDoNothing();
    },
    async read(topic) {
      const rows = await db
        .select({ note: networkNotes.note })
        .from(networkNotes)
        .where(eq(networkNotes.topic, topic));
      return rows.map(({ note }) => note);
    },
  };
}

export async function pruneNetworkNotes(db: Db, now: Date): Promise<void> {
  await db.delete(networkNotes).where(lt(networkNotes.createdAt, after(now, -KEPT_FOR)));
}
