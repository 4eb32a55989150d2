import { addDays } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';

const TEMPLATE_COLUMNS = [
  'Text',
  'Date',
  'Time',
  'Platforms',
  'Media',
  'Alt text',
  'First comment',
  'Title',
  'Format',
  'Draft',
];

/** A file to start from: every column, and two rows that import as drafts. */
export function importTemplate({ clock }: Services, actor: Actor) {
  const date = addDays(dateIn(clock(), actor.workspace.timeZone), 7);
  const examples: Record<string, string>[] = [
    {
      Text: 'An example with a time and platforms. Draft keeps it from going out.',
      Date: date,
      Time: '09:30',
      Platforms: 'Facebook, X',
      Draft: 'yes',
    },
    {
      Text: 'With no date, a post takes your next free slot. Media is a link, or the name of a file in your gallery.',
      Draft: 'yes',
    },
  ];
  const columns = TEMPLATE_COLUMNS.map((name) => [name, (row: Record<string, string>) => row[name]] as const);
  return { columns: Object.fromEntries(columns), rows: examples };
}
