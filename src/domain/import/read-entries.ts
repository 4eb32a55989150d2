import { NETWORKS, type Network } from '../networks/network.ts';
import { FORMATS, type Format, type PostOptions } from '../networks/post-content.ts';
import { quoted } from '../text.ts';
import { networkNamed, type Field, type Layout, type SheetRow } from './columns.ts';
import { MAX_FILES_PER_ROW } from './limits.ts';
import { readDate, readTime, type WrittenDate } from './read-date.ts';

/** What one row asks for, whichever tool's layout it has. */
export interface Entry {
  row: number;
  text: string;
  /** The date and time as they were written; empty if the row has none. */
  written: string;
  date: WrittenDate | undefined;
  /** Undefined where the row does not say. */
  networks: Network[] | undefined;
  /** Platforms that it names and Chapisha does not post to. */
  elsewhere: string[];
  files: { source: string; altText: string }[];
  /** The cell that gives the names or ids of its products. */
  products: string;
  options: PostOptions;
  formats: Partial<Record<Network, Format>>;
  isDraft: boolean;
  problems: string[];
  notes: string[];
}

// Of the links, comments or platforms in one cell.
const MAX_LISTED = 20;
const YES = /^(?:true|yes|y|1|x|✓|✔|ndio|ndiyo|draft|wahr|vrai|verdadero)$/i;
const NO = /^(?:|false|no|n|0|-|hapana|falsch|faux|falso)$/i;
// What a spreadsheet leaves of a text that began with =, + or -.
const FORMULA_ERROR = /^#(?:NAME\?|VALUE!|REF!|ERROR!|N\/A)$/;
// What is left around a table copied from a chatbot.
const CODE_FENCE = /^```\w*$/;
const LINK = /^https?:|[\p{L}\d]\.\p{L}{2}/iu;
const NO_LINK = /^(?:|-|n\/a|none)$/i;
const PLAIN_FORMAT = /^(?:|photo|image|video|status|feed|carousel|link)$/;

export function readEntries(rows: SheetRow[], layout: Layout, countsFrom1904 = false): Entry[] {
  const header = layout.headings.join();
  const repeated = repeatedColumns(layout);
  // Files that were pasted together repeat their header.
  return rows
    .slice(layout.skipped)
    .filter(({ cells }) => cells.join() !== header && !CODE_FENCE.test(cells.join('').trim()))
    .map((row) => readEntry(row, layout, repeated, countsFrom1904));
}

export function unreadHeadings({ fields, headings }: Layout, rows: SheetRow[]): string[] {
  const isUsed = (index: number) => rows.some(({ cells }) => !NO.test(cells[index]?.trim() ?? ''));
  return headings.flatMap((heading, index) =>
    !fields[index] && heading.trim() && isUsed(index)
      ? [heading.trim().split(' - ')[0]?.slice(0, 60) ?? '']
      : [],
  );
}

/** The columns of each field that may have several, by the numbers that close their headings. */
function repeatedColumns({ fields, headings }: Layout) {
  const numberOf = (index: number) => Number(/\d{1,3}$/.exec(headings[index]?.trim() ?? '')?.[0] ?? 0);
  const columnsOf = (field: Field) =>
    fields
      .flatMap((one, index) => (one === field ? [index] : []))
      .toSorted((a, b) => numberOf(a) - numberOf(b));
  return { media: columnsOf('media'), altText: columnsOf('altText'), elsewhere: columnsOf('elsewhere') };
}

function readEntry(
  { number, cells }: SheetRow,
  { fields, headings }: Layout,
  repeated: ReturnType<typeof repeatedColumns>,
  countsFrom1904: boolean,
): Entry {
  const problems: string[] = [];
  const notes: string[] = [];
  const at = (index: number) => tidy(cells[index] ?? '');
  const cell = (field: Field) => at(fields.indexOf(field));
  function isYes(index: number): boolean {
    const value = at(index);
    if (!YES.test(value) && !NO.test(value))
      problems.push(`Write TRUE or FALSE under ${quoted(headings[index] ?? '')}, not ${quoted(value)}.`);
    return YES.test(value);
  }
  function formatIn(field: Field): Format | undefined {
    const value = cell(field).toLowerCase();
    const format = FORMATS.find((known) => value === known || value === `${known}s`);
    if (!format && !PLAIN_FORMAT.test(value))
      notes.push(`${quoted(value)} is no format here, so the media decides.`);
    return format;
  }

  if (cells.slice(fields.length).some((extra) => extra.trim() !== ''))
    problems.push(
      'This row has more cells than there are columns. If its text has commas, put it in quotes.',
    );
  if (FORMULA_ERROR.test(cell('text')))
    problems.push(`The spreadsheet took this text for a formula and left ${cell('text')}. Type ' before it.`);

  const links = cell('link')
    .split(/[,\s]{1,9}(?=https?:)/i, MAX_LISTED + 1)
    .filter((link) => !NO_LINK.test(link));
  if (links.some((link) => !LINK.test(link)))
    problems.push(
      `${quoted(cell('link'))} is not a link. If it is part of the text, put the text in quotes.`,
    );
  if (links.length > MAX_LISTED) problems.push(`A row can have at most ${MAX_LISTED} links.`);
  const [firstComment, ...moreComments] = cell('comment').split('||', MAX_LISTED).map(tidy).filter(Boolean);
  if (moreComments.length > 0) notes.push('Only the first of its comments is posted.');
  const listed = cell('platforms')
    .split(/[,;|+&\n]|\band\b/, MAX_LISTED)
    .map(tidy)
    .filter(Boolean);
  const ticked = NETWORKS.filter((network) => isYes(fields.indexOf(network)));
  const namesPlatforms = listed.length > 0 || NETWORKS.some((network) => cell(network) !== '');
  const altTexts = repeated.altText.map(at);

  return {
    row: number,
    text: [cell('text'), ...links.filter((link) => !cell('text').includes(link))].filter(Boolean).join('\n'),
    ...readWhen(cell('date'), cell('time'), countsFrom1904, problems),
    networks: namesPlatforms
      ? [...new Set([...ticked, ...listed.flatMap((name) => networkNamed(name) ?? [])])]
      : undefined,
    elsewhere: [
      ...listed.filter((name) => !networkNamed(name)),
      ...repeated.elsewhere.filter(isYes).map((index) => headings[index] ?? ''),
    ],
    files: repeated.media.flatMap((column, index) => filesIn(at(column), altTexts[index] ?? '')),
    products: cell('products'),
    options: { firstComment, title: cell('title') || undefined, format: formatIn('format') },
    formats: Object.fromEntries(NETWORKS.map((network) => [network, formatIn(`${network}Format`)])),
    isDraft: isYes(fields.indexOf('draft')),
    problems,
    notes,
  };
}

function readWhen(dateCell: string, timeCell: string, countsFrom1904: boolean, problems: string[]) {
  const written = `${dateCell} ${timeCell}`.trim();
  if (written === '') return { written, date: undefined };
  // A lone "Time" column may hold the date too.
  const date = readDate(dateCell || timeCell, countsFrom1904);
  const time = dateCell && timeCell ? readTime(timeCell) : date?.time;
  if (!date)
    problems.push(`${quoted(dateCell || timeCell)} is not a date and time. Write it like 2027-01-05 09:30.`);
  else if (dateCell && timeCell && !time)
    problems.push(`${quoted(timeCell)} is not a time. Write it like 09:30.`);
  else return { written, date: { ...date, time } };
  return { written, date: undefined };
}

/** A comma inside a link belongs to it; one before a blank or another link parts them. */
function filesIn(cell: string, altTexts: string): Entry['files'] {
  const separator = /^https?:/i.test(cell) ? /[,;|\s]{1,9}(?=https?:)|[,;]\s|[,;]$|\n/i : /[,;|\n]/;
  const alts = altTexts.split('||', MAX_FILES_PER_ROW);
  return cell
    .split(separator, 2 * MAX_FILES_PER_ROW)
    .map(tidy)
    .filter(Boolean)
    .map((source, index) => ({ source, altText: alts[index]?.trim() ?? '' }));
}

/** Also drops the apostrophe with which exports keep a text from being a formula. */
function tidy(cell: string): string {
  return cell
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}
