import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';

const MAX_ROWS = 500;

/** A delivery's id, and values under the names of the table's columns. */
type Given = { id: string } & Record<string, unknown>;
type Waiting = { given: Given; settle: (wasChanged: boolean) => void };

/**
 * An update of one delivery that shares its statement, and so its commit, with the others that are waiting.
 * `set` and `where` read the caller's values from `given`. The function says whether the row was changed.
 */
export function sharedUpdate(set: SQL, where: SQL = sql`true`) {
  const queues = new WeakMap<Db, Map<string, Waiting>>();

  async function update(db: Db, all: Given[], whenLocked: SQL): Promise<Set<string>> {
    const { rows } = await db.execute<{ id: string }>(sql`
      update deliveries set ${set}
      from jsonb_populate_recordset(null::deliveries, ${JSON.stringify(all)}::jsonb) given
      where deliveries.id = given.id and ${where} and deliveries.id = any(array(
        select id from deliveries where id = any(${sql.param(all.map(({ id }) => id))}::uuid[])
        for no key update ${whenLocked}
      ))
      returning deliveries.id`);
    return new Set(rows.map(({ id }) => id));
  }

  async function drain(db: Db, queue: Map<string, Waiting>): Promise<void> {
    await nextTurn();
    while (queue.size > 0) {
      const batch = [...queue.values()].slice(0, MAX_ROWS);
      const all = batch.map(({ given }) => given);
      // It waits for no lock, so it can neither deadlock nor let one row hold up the rest.
      const changed = await update(db, all, sql`skip locked`).catch(() => undefined);
      for (const { given, settle } of batch) {
        queue.delete(given.id);
        settle(changed?.has(given.id) ?? false);
      }
    }
    queues.delete(db);
  }

  function share(db: Db, given: Given): Promise<boolean> {
    const open = queues.get(db);
    if (open?.has(given.id)) return Promise.resolve(false);
    const queue = open ?? new Map<string, Waiting>();
    queues.set(db, queue);
    if (!open) void drain(db, queue);
    return new Promise((settle) => queue.set(given.id, { given, settle }));
  }

  // A row that the shared statement missed, for whatever reason, goes alone and gets its own answer or error.
  return async (db: Db, given: Given): Promise<boolean> =>
    (await share(db, given)) || (await update(db, [given], sql``)).size > 0;
}
