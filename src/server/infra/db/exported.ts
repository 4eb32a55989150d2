import { getTableColumns, getTableName, type Table } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';

type ColumnOf<Of extends Table> = keyof Of['_']['columns'] & string;

/** Names the columns of a table that go into a user's data download, and says why each other one does not. */
export function exported<Of extends Table, const Shown extends ColumnOf<Of>>(
  table: Of,
  shown: Shown[],
  withheld: Record<Exclude<ColumnOf<Of>, NoInfer<Shown>>, string>,
) {
  const columns = getTableColumns(table);
  const storedName = (key: string) => toSnakeCase(columns[key]?.name ?? key);
  return {
    name: getTableName(table),
    shown: shown.map(storedName),
    withheld: Object.keys(withheld).map(storedName),
  };
}
