import { pipeline } from 'node:stream/promises';
import { setImmediate as breathe } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { countKnown, findLayout, type SheetRow } from '../../../domain/import/layout.ts';
import { MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER } from '../../../domain/import/limits.ts';
import { badInput } from '../../infra/errors.ts';
import { decodeText } from './decode-text.ts';
import { keepRow, tooManyRows, type Sheet } from './sheet.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK = 64 * 1024;
const MAX_ROW_LENGTH = 200_000;
// Empty rows included.
const MAX_RECORDS = 5 * MAX_IMPORT_ROWS;
const FILLER = new Set([...DELIMITERS, ' ', '\r', '\n', '\0', '\u001A']);
const FORGIVING: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_LENGTH,
};

export async function readCsv(bytes: Buffer): Promise<Sheet> {
  const decoded = decodeText(bytes);
  const whole = withoutTrailingFiller(decoded.text);
  // Excel's hint, which it does not count as a row.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\r?\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const rows: SheetRow[] = [];
  let count = 0;
  const parser = parse({
    ...FORGIVING,
    delimiter: named ?? likeliestDelimiter(text.slice(0, CHUNK)),
    on_record(cells: string[]) {
      count += 1;
      if (count > MAX_RECORDS) throw tooManyRows();
      keepRow(rows, count, cells);
      return null;
    },
  });

  try {
    await pipeline(inChunks(Buffer.from(text)), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const fault = error.code === 'CSV_MAX_RECORD_SIZE' ? 'is too long, or opens' : 'opens';
    throw badInput(
      'broken_csv',
      `Row ${count + 1} ${fault} a quotation mark that is never closed. Close it, or write it twice ("") if it is part of the text.`,
    );
  }
  return { name: null, rows, countsFrom1904: false, holdsEmoji: decoded.isUnicode };
}

/** The delimiter that gives the most recognised columns. Simply counting columns would be fooled by commas in the texts. */
function likeliestDelimiter(sample: string): string | undefined {
  const scores = DELIMITERS.map((delimiter) => {
    const to = 5 * MAX_ROWS_ABOVE_HEADER;
    const rows: SheetRow[] = [];
    for (const cells of parseAtOnce(sample, { ...FORGIVING, delimiter, to, skip_records_with_error: true }))
      keepRow(rows, 0, cells);
    const layout = findLayout(rows);
    // Where no heading is known, the right one gives the rows as many cells as the header.
    const width = layout.headings.length || (rows[layout.skipped]?.cells.length ?? 0);
    const even = width > 1 ? rows.filter(({ cells }) => cells.length === width).length : 0;
    return countKnown(layout) + (even > 1 ? even / (to + 1) : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** Excel writes every row that was ever formatted, which can be a million empty ones. */
function withoutTrailingFiller(text: string): string {
  let end = text.length;
  while (FILLER.has(text[end - 1] ?? '')) end -= 1;
  // The last real row keeps its own punctuation.
  const restOfRow = text.slice(end).search(/[\r\n]/);
  return restOfRow < 0 ? text : text.slice(0, end + restOfRow);
}

/** Other requests are served between the chunks. */
async function* inChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK) {
    yield bytes.subarray(start, start + CHUNK);
    await breathe();
  }
}
