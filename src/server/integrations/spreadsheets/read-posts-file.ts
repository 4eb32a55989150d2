import { setImmediate as breathe } from 'node:timers/promises';
import { fileTypeFromBuffer } from 'file-type';
import { settleColumns, type ColumnChoices } from '../../../domain/import/columns.ts';
import { findLayout, type Layout } from '../../../domain/import/layout.ts';
import { MAX_IMPORT_ROWS } from '../../../domain/import/limits.ts';
import { entryReader, postsUnder, type Entry } from '../../../domain/import/read-entries.ts';
import { badInput } from '../../infra/errors.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { tooManyRows, type Sheet } from './sheet.ts';

const ROWS_AT_ONCE = 200;
const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

export type PostsFile = Awaited<ReturnType<typeof readPostsFile>>;

/** The posts of a CSV file, or of a workbook's sheet. The file's name is ignored. */
export async function readPostsFile(
  bytes: Buffer,
  { columns: byHand = [], headerRow }: { columns?: ColumnChoices; headerRow?: number } = {},
) {
  const sheet = await sheetOfPosts(bytes);
  const found = findLayout(sheet.rows, headerRow);
  const posts = postsUnder(found, sheet.rows);
  if (posts.length > MAX_IMPORT_ROWS) throw tooManyRows();
  if (posts.length === 0) throw badInput('empty_file', 'The file has a header, but no posts under it.');

  const { layout, columns } = settleColumns(found, posts, byHand);
  const readEntry = entryReader(layout, sheet);
  const entries: Entry[] = [];
  for (const post of posts) if (entries.push(readEntry(post)) % ROWS_AT_ONCE === 0) await breathe();
  return {
    sheet: sheet.name,
    entries,
    columns,
    hasText: layout.fields.includes('text'),
    headerRow: (layout.headings.length > 0 && sheet.rows[layout.skipped - 1]?.number) || 0,
  };
}

const namesText = ({ fields }: Layout) => fields.includes('text');

/** The first that has posts under a known header, or else the longest. */
async function sheetOfPosts(bytes: Buffer): Promise<Sheet> {
  let longest: Sheet | undefined;
  for await (const sheet of sheetsOf(bytes)) {
    const layout = findLayout(sheet.rows);
    if (namesText(layout) && sheet.rows.length > layout.skipped) return sheet;
    if (sheet.rows.length > (longest?.rows.length ?? 0)) longest = sheet;
  }
  if (!longest) throw badInput('empty_file', 'The file is empty.');
  return longest;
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
  if (!namesText(findLayout(sheet.rows))) await refuseIfBinary(bytes);
  yield sheet;
}

/** Checked only after reading has failed, because a text can start with the same bytes as a picture. */
async function refuseIfBinary(bytes: Buffer): Promise<void> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  // UTF-16's byte order mark looks like the start of MPEG audio.
  if (type && !type.mime.startsWith('audio/'))
    throw badInput(
      'unsupported_file',
      `This file is of type ${type.ext.toUpperCase()}. Import a CSV or .xlsx file.`,
    );
}
