export const MAX_IMPORT_ROWS = 10_000;
export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;
export const MAX_COLUMNS = 300;
/** How far down a title and notes may push the header. */
export const MAX_ROWS_ABOVE_HEADER = 20;
export const MAX_FILES_PER_ROW = 20;
export const MAX_LINK_LENGTH = 2000;

export const FILE_TOO_LARGE = 'The file is larger than the limit of 10 MB. Split it, and import each part.';
export const TOO_MANY_ROWS = 'The file has more than 10,000 rows. Split it, and import each part.';
