import type { Field } from './fields.ts';
import { isDate } from './guess-field.ts';
import { fieldsOf } from './headings.ts';
import { MAX_ROWS_ABOVE_HEADER } from './limits.ts';
import { readTime } from './read-date.ts';

/** A row that is not empty, with its number as a spreadsheet shows it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

export interface Layout {
  /** What each column holds; undefined where that is not known. */
  fields: (Field | undefined)[];
  /** Empty in a file without a header. */
  headings: string[];
  /** How many rows come before the first post. */
  skipped: number;
}

export const countKnown = ({ fields }: Layout) => fields.filter(Boolean).length;

const filled = ({ cells }: SheetRow) => cells.filter((cell) => cell.trim() !== '');

/** Finds the header under any title, unless its row is given, with 0 for none. */
export function findLayout(rows: SheetRow[], headerRow?: number): Layout {
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1);
  const under = (header: SheetRow | undefined): Layout => {
    const headings = header?.cells ?? [];
    return { fields: fieldsOf(headings), headings, skipped: header ? rows.indexOf(header) + 1 : 0 };
  };
  if (headerRow) return under(rows.find(({ number }) => number === headerRow));
  const dated = top.find((row) => filled(row).length > 1 && row.cells.some(isDate));
  if (headerRow === 0) return dated ? withoutHeader(dated, 0) : under(undefined);

  const undated = top.filter(({ cells }) => !cells.some(isDate));
  const withText = undated.map(under).filter(({ fields }) => fields.includes('text'));
  // One known word alone may be a title, or a post.
  const isHeader = (layout: Layout) => countKnown(layout) > 1;
  const above = dated ? top.slice(0, top.indexOf(dated)) : top;
  const known = withText.find(isHeader) ?? above.map(under).find(isHeader);
  if (known) return known;
  if (!dated) {
    const widest = Math.max(...top.map((row) => filled(row).length));
    const wide = top.find((row) => filled(row).length === widest && widest > 1);
    return withText[0] ?? under(wide);
  }

  // A row with words in the column of dates is a header, even if we do not know its words.
  const column = dated.cells.findIndex(isDate);
  const header = above.findLast(
    (row) => filled(row).length > 1 && /^\D*\p{L}\D*$/u.test(row.cells[column] ?? ''),
  );
  const titled = withText.find(
    ({ skipped }) => skipped <= above.length && filled(rows[skipped - 1] ?? dated).length > 1,
  );
  if (header || titled) return titled ?? under(header);
  return withoutHeader(
    dated,
    top.findIndex((row) => filled(row).length > 1),
  );
}

/** A file that begins each row with a date is Hootsuite's: date, text, link. */
function withoutHeader(sample: SheetRow, skipped: number): Layout {
  const start = sample.cells.findIndex((cell) => cell.trim() !== '');
  if (!isDate(sample.cells[start] ?? '')) return { fields: [], headings: [], skipped };
  const hasTimeColumn = filled(sample).length > 2 && readTime(sample.cells[start + 1] ?? '');
  const known: Field[] = hasTimeColumn ? ['date', 'time', 'text', 'link'] : ['date', 'text', 'link'];
  return { fields: [...Array.from({ length: start }, () => undefined), ...known], headings: [], skipped };
}
