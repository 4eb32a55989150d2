type Cell = string | number | boolean | Date | null | undefined;

/** Each column's heading, and how to read it from a row. */
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>;

// Without it Excel reads the file in a legacy encoding.
const BYTE_ORDER_MARK = '\uFEFF';
// A spreadsheet skips leading blanks, and Excel takes the full-width signs too.
const FORMULA_START = /^[\t\r\n]|^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
// Where Excel splits at semicolons it ignores our quotes, so a cell can also begin after one, or after a line break.
const INNER_FORMULA_START = /([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

const PIECE_LENGTH = 32_000;

/** An RFC 4180 file, in pieces of whole lines. Text is never read as a formula; numbers stay numbers. */
export async function* csvFile<Row>(
  columns: CsvColumns<Row>,
  rows: Iterable<Row> | AsyncIterable<Row>,
): AsyncGenerator<string> {
  const readers = Object.values(columns);
  let piece = BYTE_ORDER_MARK + line(Object.keys(columns));
  for await (const row of rows) {
    piece += line(readers.map((read) => read(row)));
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  if (piece) yield piece;
}

const line = (cells: Cell[]) => `${cells.map(written).join(',')}\r\n`;

function written(cell: Cell): string {
  if (cell instanceof Date) return cell.toISOString();
  if (typeof cell !== 'string') return String(cell ?? '');
  const guard = FORMULA_START.test(cell) ? "'" : '';
  if (!/[",;\t\r\n]/.test(cell)) return guard + cell;
  return `"${guard}${cell.replace(INNER_FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}
