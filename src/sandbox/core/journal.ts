import {
  appendFileSync,
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
} from 'node:fs';
import { join } from 'node:path';

type Table<Row> = {
  get: (key: string) => Row | undefined;
  put: (key: string, row: Row) => void;
  /** In the order in which their keys were first put. */
  rows: () => Row[];
};

export type Journal = { table: <Row>(name: string) => Table<Row>; close: () => void };

type Entry = [table: string, key: string, row: unknown];

/**
 * Tables in memory, backed by a file with one line per write. Writes are synchronous, so whatever
 * was answered has reached the kernel and outlives a killed process.
 */
export function openJournal(folder: string): Journal {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, 'journal.jsonl');
  const file = openSync(path, 'a+', 0o600);
  const tables = new Map<string, Map<string, unknown>>();
  let closed = false;

  const rowsOf = (name: string) => {
    const rows = tables.get(name) ?? new Map<string, unknown>();
    tables.set(name, rows);
    return rows;
  };
  for (const [name, key, row] of readEntries(file, path)) rowsOf(name).set(key, row);

  return {
    table<Row>(name: string): Table<Row> {
      const rows = rowsOf(name) as Map<string, Row>;
      return {
        get: (key) => rows.get(key),
        rows: () => [...rows.values()],
        put(key, row) {
          // A late write must not reach whichever file has been given this descriptor since.
          if (closed) throw new Error('The sandbox has closed.');
          appendLine(file, JSON.stringify([name, key, row]));
          rows.set(key, row);
        },
      };
    },
    close() {
      closed = true;
      closeSync(file);
    },
  };
}

// A full disk can leave half a line, which would corrupt the next line that is appended.
function appendLine(file: number, line: string): void {
  const { size } = fstatSync(file);
  try {
    appendFileSync(file, `${line}\n`);
  } catch (error) {
    ftruncateSync(file, size);
    throw error;
  }
}

function readEntries(file: number, path: string): Entry[] {
  const bytes = readFileSync(file);
  // A kill can cut the last line short. It was never answered, so it is safe to drop.
  const wholeLength = bytes.lastIndexOf('\n') + 1;
  if (wholeLength < bytes.length) ftruncateSync(file, wholeLength);
  const lines = bytes.toString('utf8', 0, wholeLength).split('\n').slice(0, -1);
  return lines.map((line, index) => {
    try {
      return JSON.parse(line) as Entry;
    } catch (cause) {
      throw new Error(`Line ${index + 1} of ${path} is damaged. Delete that line, or the file.`, { cause });
    }
  });
}
