import { NETWORKS, PROFILES } from '../networks/network.ts';
import { NO, YES } from './cells.ts';
import { isRepeatable, lettersOf, type Field } from './fields.ts';
import { guessField } from './guess-field.ts';
import { withoutHint } from './headings.ts';
import type { Layout, SheetRow } from './layout.ts';
import { asShown } from './read-date.ts';

const SAMPLED = 200;
const SHOWN_LENGTH = 60;

export interface Column {
  letter: string;
  /** Its heading, or "Column C". */
  name: string;
  sample: string;
  field: Field;
  /** Its field is a guess, which a person must confirm or change. */
  isAsked: boolean;
}

/** The fields that a user chose for columns, by letter. If two columns are given one field, the later one gets it. */
export type ColumnChoices = [letter: string, field: Field][];

/** Gives every column a field: by hand, else by its heading, else by a guess from its cells. Lists those in use. */
export function settleColumns(layout: Layout, posts: SheetRow[], byHand: ColumnChoices) {
  const { headings } = layout;
  const widest = posts.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const cells = Array.from({ length: widest }, (_, index) => sampleOf(posts, index));
  const fields = layout.fields.map((field, index) =>
    isEverydayWord(field, cells[index] ?? []) ? undefined : field,
  );
  for (const [letter, field] of byHand) {
    const index = cells.findIndex((_, at) => lettersOf(at) === letter);
    if (index < 0) continue;
    if (!isRepeatable(field) && fields.includes(field)) fields[fields.indexOf(field)] = 'ignore';
    fields[index] = field;
  }

  // Cells past the last heading usually come from unquoted commas in a text, and are reported on their rows.
  const width = layout.fields.length > 0 ? layout.fields.length : widest;
  const asked = new Set<number>();
  for (const [index, filled] of cells.slice(0, width).entries()) {
    const guess = fields[index]
      ? undefined
      : guessField(headings[index] ?? '', filled, fields.includes('date'));
    if (!guess) continue;
    asked.add(index);
    fields[index] = isRepeatable(guess) || !fields.includes(guess) ? guess : 'ignore';
  }
  const lengths = cells.map((filled, index) => (fields[index] ? 0 : filled.join('').length));
  const longest = lengths.indexOf(Math.max(1, ...lengths));
  if (!fields.includes('text') && longest >= 0) {
    asked.add(longest);
    fields[longest] = 'text';
  }

  const columns = cells.flatMap((filled, index): Column[] => {
    const sample = filled.find((cell) => !NO.test(cell)) ?? (asked.has(index) ? filled[0] : undefined);
    if (sample === undefined) return [];
    const [letter, field] = [lettersOf(index), fields[index] ?? 'ignore'];
    const name = withoutHint(headings[index] ?? '') || `Column ${letter}`;
    const shown = field === 'date' || field === 'time' ? asShown(sample) : sample;
    return [{ letter, name: cut(name), sample: cut(shown), field, isAsked: asked.has(index) }];
  });
  const all = Array.from({ length: Math.max(width, fields.length) }, (_, index) => fields[index]);
  return { layout: { ...layout, fields: all }, columns };
}

/** A heading that is a network's name and an ordinary word means the network only above a column of ticks. */
function isEverydayWord(field: Field | undefined, filled: string[]): boolean {
  const isAmbiguous = NETWORKS.some((network) => network === field && PROFILES[network].everydayName);
  return isAmbiguous && 2 * filled.filter((cell) => YES.test(cell) || NO.test(cell)).length < filled.length;
}

const cut = (text: string) =>
  Array.from(text.slice(0, 2 * SHOWN_LENGTH))
    .slice(0, SHOWN_LENGTH)
    .join('');

/** A column's first filled cells, and always one that says more than "no" if it has any. */
function sampleOf(posts: SheetRow[], index: number): string[] {
  const filled: string[] = [];
  let saysSomething = false;
  for (const { cells } of posts) {
    const cell = cells[index]?.trim().slice(0, 500);
    if (!cell || (filled.length >= SAMPLED && NO.test(cell))) continue;
    saysSomething ||= !NO.test(cell);
    if (filled.push(cell) >= SAMPLED && saysSomething) break;
  }
  return filled;
}
