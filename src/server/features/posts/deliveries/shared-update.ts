import { sql, type SQL } from 'drizzle-orm';
import { sharedStatement } from '../../../infra/db/shared-statement.ts';
import type { DeliveryCause } from '../../events/event-types.ts';
import type { Services } from '../../services.ts';
import { writeDeliveries } from './write.ts';

/** A delivery's id, and values under the names of the table's columns. */
type Given = { id: string } & Record<string, unknown>;

/**
 * An update of one delivery that shares its statement with the others that are waiting.
 * `set` and `where` read the caller's values from `given`, and a change of state names its `cause`.
 * The function says whether the row was changed.
 */
export function sharedUpdate(
  set: SQL,
  { where = sql`true`, cause }: { where?: SQL; cause?: DeliveryCause } = {},
) {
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

  // It waits for no lock, so it can neither deadlock nor let one row hold up the rest.
  const share = sharedStatement((services: Services, all: Given[]) =>
    update(services, all, sql`skip locked`),
  );

  // A row that the shared statement missed goes alone and gets its own answer or error.
  return async (services: Services, given: Given): Promise<boolean> =>
    (await share(services, given)) || (await update(services, [given], sql``)).size > 0;
}
