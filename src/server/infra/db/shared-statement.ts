import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from './database.ts';

const MAX_ROWS = 500;

/**
 * A write of one row that shares its statement, and so its commit, with the others that are waiting. `write` gives
 * the ids that it wrote. A row that it missed, for whatever reason, gets false, and its caller must go on alone.
 */
export function sharedStatement<Context extends { db: Db }, Row extends { id: string }>(
  write: (context: Context, rows: Row[]) => Promise<Set<string>>,
) {
  type Waiting = { row: Row; settle: (wasWritten: boolean) => void };
  const queues = new WeakMap<Db, Map<string, Waiting>>();

  async function drain(context: Context, queue: Map<string, Waiting>): Promise<void> {
    await nextTurn();
    while (queue.size > 0) {
      const batch = [...queue.values()].slice(0, MAX_ROWS);
      const rows = batch.map(({ row }) => row);
      const written = await write(context, rows).catch(() => undefined);
      for (const { row, settle } of batch) {
        queue.delete(row.id);
        settle(written?.has(row.id) ?? false);
      }
    }
    queues.delete(context.db);
  }

  return (context: Context, row: Row): Promise<boolean> => {
    const open = queues.get(context.db);
    if (open?.has(row.id)) return Promise.resolve(false);
    const queue = open ?? new Map<string, Waiting>();
    queues.set(context.db, queue);
    if (!open) void drain(context, queue);
    return new Promise((settle) => queue.set(row.id, { row, settle }));
  };
}
