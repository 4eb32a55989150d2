import { fileTypeFromBuffer } from 'file-type';
import { findLayout } from '../../../domain/import/columns.ts';
import { MAX_IMPORT_ROWS } from '../../../domain/import/limits.ts';
import { readEntries, unreadHeadings } from '../../../domain/import/read-entries.ts';
import { quoted } from '../../../domain/text.ts';
import { badInput } from '../../infra/errors.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { tooManyRows, type Sheet } from './sheet.ts';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

export type PostsFile = Awaited<ReturnType<typeof readPostsFile>>;

/** The posts of a CSV file, or of a workbook's first sheet that has any. The file's name counts for nothing. */
export async function readPostsFile(bytes: Buffer) {
  let firstRow: string | undefined;
  let hasHeader = false;
  for await (const { name, rows, countsFrom1904 } of sheetsOf(bytes)) {
    firstRow ??= rows[0]?.cells.join(', ');
    const layout = findLayout(rows);
    if (!layout) continue;
    hasHeader = true;
    const entries = readEntries(rows, layout, countsFrom1904);
    if (entries.length > MAX_IMPORT_ROWS) throw tooManyRows();
    if (entries.length > 0)
      return { sheet: name, entries, unreadColumns: unreadHeadings(layout, rows.slice(layout.skipped)) };
  }
  if (firstRow === undefined) throw badInput('empty_file', 'The file is empty.');
  if (hasHeader) throw badInput('empty_file', 'The file has a header, but no posts under it.');
  throw badInput(
    'no_text_column',
    `No column of posts was found; the file begins ${quoted(firstRow)}. Head that column "Text", or start from the template.`,
  );
}

async function* sheetsOf(bytes: Buffer): AsyncGenerator<Sheet> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP) {
    yield* readXlsx(bytes);
    return;
  }
  if (signature === OLD_OFFICE)
    throw badInput(
      'unsupported_file',
      'This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without a password.',
    );
  const sheet = await readCsv(bytes).catch(async (error: unknown) => {
    await refuseIfBinary(bytes);
    throw error;
  });
  if (!findLayout(sheet.rows)) await refuseIfBinary(bytes);
  yield sheet;
}

/** Asked only of what could not be read, since a text can begin as a picture does. */
async function refuseIfBinary(bytes: Buffer): Promise<void> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  // The mark of UTF-16 is also how MPEG audio begins.
  if (type && !type.mime.startsWith('audio/'))
    throw badInput(
      'unsupported_file',
      `This file is of type ${type.ext.toUpperCase()}. Import a CSV or .xlsx file.`,
    );
}
