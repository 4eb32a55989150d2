import { randomUUID } from 'node:crypto';
import { and, eq, lt, ne } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { linkTickets } from './tables.ts';

// Longer than a link that carries one lasts.
const TICKET_LIFE = 3 * DAY;

export async function issueTicket({ db, clock }: Services): Promise<string> {
  const id = randomUUID();
  await db.insert(linkTickets).values({ id, state: 'unused', createdAt: clock() });
  return id;
}

/** False if it has been withdrawn. */
export const redeemTicket = (db: Db, id: string) => settle(db, id, 'used', 'withdrawn');

/** True if no file was ever served with it, and now none will be. A ticket that is gone proves nothing. */
export const withdrawTicket = (db: Db, id: string) => settle(db, id, 'withdrawn', 'used');

// One statement, so that of a fetch and a withdrawal at the same moment only one succeeds.
async function settle(db: Db, id: string, state: Ending, unless: Ending): Promise<boolean> {
  const rows = await db
    .update(linkTickets)
    .set({ state })
    .where(and(eq(linkTickets.id, id), ne(linkTickets.state, unless)))
    .returning({ id: linkTickets.id });
  return rows.length > 0;
}

type Ending = 'used' | 'withdrawn';

export async function pruneTickets(db: Db, now: Date): Promise<void> {
  await db.delete(linkTickets).where(lt(linkTickets.createdAt, after(now, -TICKET_LIFE)));
}
