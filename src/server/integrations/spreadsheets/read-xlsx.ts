import { posix } from 'node:path';
import type { SheetRow } from '../../../domain/import/layout.ts';
import { MAX_COLUMNS, MAX_IMPORT_BYTES } from '../../../domain/import/limits.ts';
import { AppError, badInput, tooLarge } from '../../infra/errors.ts';
import { keepRow, type Sheet } from './sheet.ts';
import { openXmlArchive, type XmlArchive, type XmlReader } from './xml-archive.ts';

const MAX_SHEETS = 20;
const MAX_SHARED_TEXTS = 1_000_000;
// One shared text can fill any number of cells, so a small workbook can hold a huge sheet.
const MAX_SHEET_LENGTH = 2 * MAX_IMPORT_BYTES;

const tooMuchText = () =>
  tooLarge('The workbook holds more text than one import takes. Split it, and import each part.');

/** The visible sheets, in order, each read only when it is asked for. Cells come as text, and dates as day numbers. */
export async function* readXlsx(bytes: Buffer): AsyncGenerator<Sheet> {
  try {
    const read = await openXmlArchive(bytes);
    const { sheets, countsFrom1904 } = await readWorkbook(read);
    const shared: string[] = [];
    await read(
      'xl/sharedStrings.xml',
      textsOf('si', (text) => {
        if (shared.push(text) > MAX_SHARED_TEXTS) throw tooMuchText();
      }),
    );
    for (const { name, path } of sheets.slice(0, MAX_SHEETS))
      yield { name, countsFrom1904, holdsEmoji: true, rows: await readRows(read, path, shared) };
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw badInput('damaged_file', 'The workbook is damaged or cut short. Open it and save it again.');
  }
}

async function readWorkbook(read: XmlArchive) {
  const paths = new Map<string | undefined, string>();
  await read('xl/_rels/workbook.xml.rels', {
    open(_, attribute) {
      paths.set(attribute('Id'), posix.resolve('/xl', attribute('Target') ?? '').slice(1));
    },
  });
  const sheets: { name: string; path: string }[] = [];
  let countsFrom1904 = false;
  const isWorkbook = await read('xl/workbook.xml', {
    open(name, attribute) {
      if (name === 'workbookPr') countsFrom1904 ||= ['1', 'true'].includes(attribute('date1904') ?? '');
      if (name === 'sheet' && (attribute('state') ?? 'visible') === 'visible')
        sheets.push({ name: attribute('name')?.slice(0, 60) ?? '', path: paths.get(attribute('id')) ?? '' });
    },
  });
  if (!isWorkbook)
    throw badInput('unsupported_file', 'This is not an Excel workbook. Save it as .xlsx or CSV.');
  return { sheets, countsFrom1904 };
}

async function readRows(read: XmlArchive, path: string, shared: string[]): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let cells: string[] = [];
  let [number, column, length] = [0, 0, 0];
  let type: string | undefined;
  const cellTexts = textsOf('c', (value) => {
    if (value === '' || column > MAX_COLUMNS) return;
    const text =
      type === 's' ? (shared[Number(value)] ?? '') : (type ?? 'n') === 'n' ? asExcelShows(value) : value;
    cells[column - 1] = type === 'b' ? (value === '1' ? 'TRUE' : 'FALSE') : text;
    length += text.length;
    if (length > MAX_SHEET_LENGTH) throw tooMuchText();
  });

  await read(path, {
    ...cellTexts,
    open(name, attribute) {
      cellTexts.open(name, attribute);
      if (name === 'row')
        [number, column, cells] = [Math.trunc(Number(attribute('r'))) % 2 ** 31 || number + 1, 0, []];
      if (name === 'c') [column, type] = [columnOf(attribute('r')) || column + 1, attribute('t')];
    },
    close(name) {
      cellTexts.close(name);
      if (name === 'row') keepRow(rows, number, cells);
    },
  });
  return rows;
}

/** Gathers the value of each such element, across its runs of formatting and without formulas or phonetic hints. */
function textsOf(element: string, take: (text: string) => void): Required<XmlReader> {
  let text = '';
  let [isValue, isHint] = [false, false];
  return {
    open(name) {
      if (name === element) text = '';
      if (name === 'rPh') isHint = true;
      isValue = !isHint && (name === 't' || name === 'v');
    },
    text(part) {
      if (isValue) text += part;
    },
    close(name) {
      isValue = false;
      if (name === 'rPh') isHint = false;
      if (name === element)
        take(
          text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
            String.fromCharCode(Number.parseInt(code, 16)),
          ),
        );
    },
  };
}

/** 1499.99 is stored as 1499.9899999999998. */
const asExcelShows = (number: string) => String(Number(Number(number).toPrecision(15)) || number);

/** 1 for "A7", 27 for "AA7". */
function columnOf(reference = ''): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? '';
  return letters.split('').reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
}
