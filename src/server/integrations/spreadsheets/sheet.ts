import type { SheetRow } from '../../../domain/import/layout.ts';
import {
  MAX_COLUMNS,
  MAX_IMPORT_ROWS,
  MAX_ROWS_ABOVE_HEADER,
  TOO_MANY_ROWS,
} from '../../../domain/import/limits.ts';
import type { FileTraits } from '../../../domain/import/read-entries.ts';
import { AppError } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';

export interface Sheet extends FileTraits {
  /** Null in a text file. */
  name: string | null;
  rows: SheetRow[];
}

export const tooManyRows = () => new AppError(413, 'too_many_rows', TOO_MANY_ROWS);

/** Keeps a row unless it is empty, and stops the reading as soon as there are surely too many. */
export function keepRow(rows: SheetRow[], number: number, all: string[]): void {
  const cells = Array.from(all.slice(0, MAX_COLUMNS), (cell: string | undefined) => storable(cell ?? ''));
  if (cells.every((cell) => cell.trim() === '')) return;
  rows.push({ number, cells });
  if (rows.length > MAX_IMPORT_ROWS + MAX_ROWS_ABOVE_HEADER + 1) throw tooManyRows();
}
