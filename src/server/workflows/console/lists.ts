import { ilike, or, type Column, type SQL } from 'drizzle-orm';

const PAGE_SIZE = 25;

/** Reads one row more than a page, to learn whether another follows. */
export async function readPage<Row>(
  page: number,
  read: (limit: number, offset: number) => PromiseLike<Row[]>,
) {
  const rows = await read(PAGE_SIZE + 1, (page - 1) * PAGE_SIZE);
  return { rows: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
}

/** Any of the columns holds the text as typed: `%` and `_` are no wildcards. */
export function containing(text: string, columns: Column[]): SQL | undefined {
  const pattern = `%${text.replace(/[\\%_]/g, '\\$&')}%`;
  return text ? or(...columns.map((column) => ilike(column, pattern))) : undefined;
}
