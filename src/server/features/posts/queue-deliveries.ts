import type { Services } from '../services.ts';

/** Queues a job for each delivery that has a time to be looked at. Call it in the transaction that set the time. */
export function queueDeliveries(
  { db, queue }: Services,
  rows: { id: string; dueAt: Date | null }[],
): Promise<void> {
  return queue.add(
    db,
    'deliver',
    rows.flatMap(({ id, dueAt }) => (dueAt ? [{ id, runAt: dueAt }] : [])),
  );
}
