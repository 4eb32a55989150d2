import { getTableColumns, getTableName, type SQL, type Table } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';

type ColumnOf<Of extends Table> = keyof Of['_']['columns'] & string;

/** Names the columns of a table that go into a user's data download, and says why each other one does not. `only` leaves rows out. */
export function exported<Of extends Table, const Shown extends ColumnOf<Of>>(
  table: Of,
  shown: Shown[],
  withheld: Record<Exclude<ColumnOf<Of>, NoInfer<Shown>>, string>,
  only?: SQL,
) {
  const columns = getTableColumns(table);
  const storedName = (key: string) => toSnakeCase(columns[key]?.name ?? key);
  return {
    name: getTableName(table),
    shown: shown.map(storedName),
    withheld: Object.keys(withheld).map(storedName),
    only,
  };
}
