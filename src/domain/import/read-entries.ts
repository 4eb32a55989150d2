import { NETWORKS, type Network } from '../networks/network.ts';
import type { PostOptions } from '../networks/post-content.ts';
import { hashtagsMissingFrom, parseKeywords } from '../text/hashtags.ts';
import { quoted } from '../text/words.ts';
import { NO, NOT_READY, READY, tidy, YES } from './cells.ts';
import type { Field } from './fields.ts';
import type { Layout, SheetRow } from './layout.ts';
import { MAX_FILES_PER_ROW } from './limits.ts';
import { lostEmojiIn } from './lost-emoji.ts';
import { asShown, readDate, readTime, type WrittenDate } from './read-date.ts';
import { readPlatforms } from './read-platforms.ts';
import { readSettings } from './read-settings.ts';

/** The traits of a file that change how its cells are read. */
export interface FileTraits {
  countsFrom1904: boolean;
  holdsEmoji: boolean;
}

/** What one row asks for, whichever tool's layout it has. */
export interface Entry {
  row: number;
  text: string;
  /** The text before its column of hashtags is added, by which a later import recognises the row. */
  wording: string;
  /** The date and time as they were written; empty if the row has none. */
  written: string;
  date: WrittenDate | undefined;
  /** Undefined where the row does not say. */
  networks: Network[] | undefined;
  /** What else it names: accounts, or platforms that Chapisha does not post to. */
  elsewhere: string[];
  files: { source: string; altText: string }[];
  /** The cell that gives the names or ids of its products. */
  products: string;
  options: Record<Network, PostOptions>;
  isDraft: boolean;
  problems: string[];
  notes: string[];
}

// Of the links or comments in one cell.
const MAX_LISTED = 20;
// What a spreadsheet leaves of a text that began with =, + or -.
const FORMULA_ERROR = /^#(?:NAME\?|VALUE!|REF!|ERROR!|N\/A)$/;
// What is left around a table copied from a chatbot.
const CODE_FENCE = /^```\w*$/;
const WHOLE_LINK = /https?:\/\/\S{0,1900}[^\s.,;:!?)]/i;
const LINK = /^https?:|[\p{L}\d]\.\p{L}{2}/iu;
const NOTHING = /^(?:|-|n\/a|none)$/i;
const MAX_HASHTAGS_LENGTH = 5000;

/** The rows under the header. Files that were pasted together repeat it. */
export function postsUnder({ headings, skipped }: Layout, rows: SheetRow[]): SheetRow[] {
  const header = headings.join();
  return rows
    .slice(skipped)
    .filter(({ cells }) => cells.join() !== header && !CODE_FENCE.test(cells.join('').trim()));
}

export function entryReader(layout: Layout, traits: FileTraits): (row: SheetRow) => Entry {
  const repeated = repeatedColumns(layout);
  return (row) => readEntry(row, layout, repeated, traits);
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
  { countsFrom1904, holdsEmoji }: FileTraits,
): Entry {
  const problems: string[] = [];
  const notes: string[] = [];
  const at = (index: number) => (index < 0 ? '' : tidy(cells[index] ?? ''));
  const cell = (field: Field) => at(fields.indexOf(field));
  function isYes(index: number): boolean {
    const value = at(index);
    if (!YES.test(value) && !NO.test(value))
      problems.push(`Write TRUE or FALSE under ${quoted(headings[index] ?? '')}, not ${quoted(value)}.`);
    return YES.test(value);
  }
  const flag = (field: Field) => (cell(field) === '' ? undefined : isYes(fields.indexOf(field)));

  if (cells.slice(fields.length).some((extra) => extra.trim() !== ''))
    problems.push(
      'This row has more cells than there are columns. If its text has commas, put it in quotes.',
    );
  if (FORMULA_ERROR.test(cell('text')))
    problems.push(`The spreadsheet took this text for a formula and left ${cell('text')}. Type ' before it.`);

  const links = cell('link')
    .split(/[,\s]{1,9}(?=https?:)/i, MAX_LISTED + 1)
    .filter((link) => !NOTHING.test(link));
  if (links.some((link) => !LINK.test(link)))
    problems.push(
      `${quoted(cell('link'))} is not a link. If it is part of the text, put the text in quotes.`,
    );
  if (links.length > MAX_LISTED) problems.push(`A row can have at most ${MAX_LISTED} links.`);
  const [firstComment, ...moreComments] = cell('comment').split('||', MAX_LISTED).map(tidy).filter(Boolean);
  if (moreComments.length > 0) notes.push('Only the first of its comments is posted.');
  const listed = readPlatforms(cell('platforms'));
  if (listed.isNegated)
    problems.push(`List the platforms that it is for, in place of ${quoted(cell('platforms'))}.`);
  const ticked = NETWORKS.filter(flag);
  const elsewhere = [
    ...listed.others,
    ...repeated.elsewhere.filter(isYes).map((index) => headings[index] ?? ''),
  ];
  const namesPlatforms =
    listed.networks.length + elsewhere.length > 0 || NETWORKS.some((network) => cell(network) !== '');
  const altTexts = repeated.altText.map(at);
  const files = repeated.media.flatMap((column, index) => filesIn(at(column), altTexts[index] ?? ''));
  const linkToPreview =
    files.length > 0 ? undefined : WHOLE_LINK.exec([...links, cell('text')].join(' '))?.[0];

  const wording = [cell('text'), ...links.filter((link) => !cell('text').includes(link))]
    .filter(Boolean)
    .join('\n');
  const keywords = NOTHING.test(cell('hashtags'))
    ? []
    : parseKeywords(cell('hashtags').slice(0, MAX_HASHTAGS_LENGTH));
  const hashtags = keywords.length > 0 ? hashtagsMissingFrom(wording, keywords) : [];
  const lost = lostEmojiIn([cell('text'), cell('comment'), cell('title')].join('\n'), holdsEmoji);
  if (lost.problem) problems.push(lost.problem);
  if (lost.note) notes.push(lost.note);

  return {
    row: number,
    text: [wording, hashtags.join(' ')].filter(Boolean).join('\n\n'),
    wording,
    ...readWhen(cell('date'), cell('time'), countsFrom1904, problems),
    networks: namesPlatforms && !listed.isEvery ? [...new Set([...ticked, ...listed.networks])] : undefined,
    elsewhere,
    files,
    products: cell('products'),
    options: readSettings({ cell, flag, linkToPreview, notes }, firstComment, listed.formats),
    isDraft: NOT_READY.test(cell('draft')) || (!READY.test(cell('draft')) && isYes(fields.indexOf('draft'))),
    problems,
    notes,
  };
}

function readWhen(dateCell: string, timeCell: string, countsFrom1904: boolean, problems: string[]) {
  const written = `${asShown(dateCell, countsFrom1904)} ${asShown(timeCell, countsFrom1904)}`.trim();
  if (written === '') return { written, date: undefined };
  // A lone "Time" column may hold the date too.
  const date = readDate(dateCell || timeCell, countsFrom1904);
  const time = dateCell && timeCell ? readTime(timeCell) : date?.time;
  if (!date && !(dateCell && timeCell) && readTime(dateCell || timeCell))
    problems.push(
      `${quoted(written)} is a time without a date. Give it a date, or remove it to take a free slot.`,
    );
  else if (!date)
    problems.push(
      `${quoted(asShown(dateCell || timeCell))} is not a date and time. Write it like 2027-01-05 09:30.`,
    );
  else if (dateCell && timeCell && !time)
    problems.push(`${quoted(asShown(timeCell, countsFrom1904))} is not a time. Write it like 09:30.`);
  else return { written, date: { ...date, time } };
  return { written, date: undefined };
}

/** A comma separates two links only if a space or another link follows it. */
function filesIn(cell: string, altTexts: string): Entry['files'] {
  const separator = /^https?:/i.test(cell) ? /[,;|\s]{1,9}(?=https?:)|[,;]\s|[,;]$|\n/i : /[,;|\n]/;
  const alts = altTexts.split('||', MAX_FILES_PER_ROW);
  return cell
    .split(separator, 2 * MAX_FILES_PER_ROW)
    .map(tidy)
    .filter(Boolean)
    .map((source, index) => ({ source, altText: alts[index]?.trim() ?? '' }));
}
