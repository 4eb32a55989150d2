import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import type { DeliveryCause } from '../../events/event-types.ts';
import type { Services } from '../../services.ts';
import { writeDeliveries } from './write.ts';

const MAX_ROWS = 500;

/** A delivery's id, and values under the names of the table's columns. */
type Given = { id: string } & Record<string, unknown>;
type Waiting = { given: Given; settle: (wasChanged: boolean) => void };

/**
 * An update of one delivery that shares its statement, and so its commit, with the others that are waiting.
 * `set` and `where` read the caller's values from `given`, and a change of state names its `cause`.
 * The function says whether the row was changed.
 */
export function sharedUpdate(
  set: SQL,
  { where = sql`true`, cause }: { where?: SQL; cause?: DeliveryCause } = {},
) {
  const queues = new WeakMap<Db, Map<string, Waiting>>();

  async function update(services: Services, all: Given[], whenLocked: SQL): Promise<Set<string>> {
    const statement = sql`
      update deliveries set ${set}
      from jsonb_populate_recordset(null::deliveries, ${JSON.stringify(all)}::jsonb) given
      where deliveries.id = given.id and ${where} and deliveries.id = any(array(
        select id from deliveries where id = any(${sql.param(all.map(({ id }) => id))}::uuid[])
        for no key update ${whenLocked}
      ))`;
    const rows = cause
      ? await writeDeliveries(services, cause, statement)
      : (await services.db.execute<{ id: string }>(sql`${statement} returning deliveries.id`)).rows;
    return new Set(rows.map(({ id }) => id));
  }

  async function drain(services: Services, queue: Map<string, Waiting>): Promise<void> {
    await nextTurn();
    while (queue.size > 0) {
      const batch = [...queue.values()].slice(0, MAX_ROWS);
      const all = batch.map(({ given }) => given);
      // It waits for no lock, so it can neither deadlock nor let one row hold up the rest.
      const changed = await update(services, all, sql`skip locked`).catch(() => undefined);
      for (const { given, settle } of batch) {
        queue.delete(given.id);
        settle(changed?.has(given.id) ?? false);
      }
    }
    queues.delete(services.db);
  }

  function share(services: Services, given: Given): Promise<boolean> {
    const open = queues.get(services.db);
    if (open?.has(given.id)) return Promise.resolve(false);
    const queue = open ?? new Map<string, Waiting>();
    queues.set(services.db, queue);
    if (!open) void drain(services, queue);
    return new Promise((settle) => queue.set(given.id, { given, settle }));
  }

  // A row that the shared statement missed, for whatever reason, goes alone and gets its own answer or error.
  return async (services: Services, given: Given): Promise<boolean> =>
    (await share(services, given)) || (await update(services, [given], sql``)).size > 0;
}
