import { findNetwork, NETWORKS, type Network } from '../networks/network.ts';
import { MAX_ROWS_ABOVE_HEADER } from './limits.ts';
import { readDate, readTime } from './read-date.ts';

/** A row that is not empty, with its number as a spreadsheet shows it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

// Headings without case, blanks, punctuation, hints or a closing number.
const HEADINGS = {
  text: 'text message caption content post posttext postcontent postcaption copy postcopy tweet ujumbe',
  date: 'date postingtime datetime dateandtime scheduledtime scheduledat scheduleddate scheduledate postdate publishdate when tarehe',
  time: 'time posttime publishtime saa',
  platforms: 'platform platforms network networks channel channels',
  media:
    'media mediaurl mediaurls image images imageurl imageurls imagelink pictureurl photo photourl video videourl picha',
  altText: 'alttext alttexts alttextpicture',
  link: 'link links url',
  title: 'title youtubevideotitle',
  comment: 'firstcomment firstcommenttext comment',
  format: 'format postsubtype',
  draft: 'draft',
  products: 'product products productid productids bidhaa',
  elsewhere: 'linkedin pinterest gbp threads bluesky',
};

export type Field = keyof typeof HEADINGS | Network | `${Network}Format`;

const REPEATABLE = new Set<Field>(['media', 'altText', 'elsewhere']);
const FIELDS = new Map<string, Field>([
  ...Object.entries(HEADINGS).flatMap(([field, names]) =>
    names.split(' ').map((name) => [name, field as Field] as const),
  ),
  ...NETWORKS.map((network) => [`${network}posttype`, `${network}Format`] as const),
]);

export interface Layout {
  /** What each column holds; undefined for one that is not read. */
  fields: (Field | undefined)[];
  /** Empty in a file without a header. */
  headings: string[];
  /** How many rows come before the first post. */
  skipped: number;
}

/** Finds the header under any title. A file without one is read as Hootsuite's: date, text, link. */
export function findLayout(rows: SheetRow[]): Layout | undefined {
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1);
  const all = top.map(({ cells }, index) => ({
    fields: fieldsOf(cells),
    headings: cells,
    skipped: index + 1,
  }));
  const withText = all.filter(({ fields }) => fields.includes('text'));
  // One known word alone may be a title, or a post.
  const isHeader = (row: Layout) => countKnown(row) > 1;
  // Under a header that names no text, the columns are not Hootsuite's, and which is the post cannot be told.
  return withText.find(isHeader) ?? (all.some(isHeader) ? undefined : (withoutHeader(top) ?? withText[0]));
}

export const countKnown = ({ fields }: Layout) => fields.filter(Boolean).length;

/** A network by any name that a heading or a list of platforms gives it. */
export function networkNamed(name: string): Network | undefined {
  // "Twitter/X" is one, but "Twitter/X Type" is not.
  const [, firstOfTwo = ''] = /^([^/]+)\/ ?\S+$/.exec(name.trim()) ?? [];
  return findNetwork(name) ?? findNetwork(firstOfTwo) ?? findNetwork(name.replaceAll(' ', ''));
}

function fieldsOf(headings: string[]): Layout['fields'] {
  const fields = headings.map((heading) => {
    const [name = ''] = heading.slice(0, 200).split(/\s[-–]\s|\(|\n/);
    return networkNamed(name) ?? FIELDS.get(name.toLowerCase().replace(/[^a-z]/g, ''));
  });
  // Beside "Date", a "Posting Time" is the time of day.
  const secondDate = fields.findIndex((field, index) => field === 'date' && fields.indexOf(field) < index);
  if (secondDate >= 0 && !fields.includes('time')) {
    const timeColumn = fields.findIndex(
      (field, index) => field === 'date' && /time/i.test(headings[index] ?? ''),
    );
    if (timeColumn >= 0) fields[timeColumn] = 'time';
  }
  return fields.map((field, index) =>
    field && (REPEATABLE.has(field) || fields.indexOf(field) === index) ? field : undefined,
  );
}

function withoutHeader(top: SheetRow[]): Layout | undefined {
  const filled = ({ cells }: SheetRow) => cells.filter((cell) => cell.trim() !== '');
  const sample = top.find((row) => filled(row).length > 1 && readDate(filled(row)[0] ?? ''));
  if (!sample) return undefined;
  const start = sample.cells.findIndex((cell) => cell.trim() !== '');
  const hasTimeColumn = filled(sample).length > 2 && readTime(sample.cells[start + 1] ?? '');
  const known: Field[] = hasTimeColumn ? ['date', 'time', 'text', 'link'] : ['date', 'text', 'link'];
  return {
    fields: [...Array.from({ length: start }, () => undefined), ...known],
    headings: [],
    skipped: top.findIndex((row) => filled(row).length > 1),
  };
}
