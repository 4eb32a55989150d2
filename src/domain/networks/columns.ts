import type { Format, PostOptions } from './post-content.ts';

/** One row of an imported spreadsheet, read by a network's own columns. */
export interface OwnCells<Column extends string> {
  text: (column: Column) => string;
  /** Undefined where the cell is empty. */
  flag: (column: Column) => boolean | undefined;
  format: (column: Column) => Format | undefined;
  /** The row's first link, unless it has media. */
  linkToPreview: string | undefined;
  /** The code of the choice that this cell names, or else the row's general "Privacy" cell. */
  privacy: (column: Column, choices: Record<string, string>) => string | undefined;
}

/** The columns that other schedulers' files have for one network. */
export interface NetworkColumns<Column extends string = string> {
  /** `headings` are in lower case, with letters only, and separated by spaces. */
  columns: Record<Column, { label: string; headings: string }>;
  /** Headings that hold links but no media of the post, so nobody need be asked about them. */
  ignored?: string;
  read: (cells: OwnCells<Column>) => PostOptions;
}

/** Lets the compiler take the names of the columns from `columns`. */
export const networkColumns = <Column extends string>(columns: NetworkColumns<Column>) => columns;
