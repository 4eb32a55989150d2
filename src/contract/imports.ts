import { z } from 'zod';
import { FIELDS } from '../domain/import/fields.ts';
import { MAX_COLUMNS } from '../domain/import/limits.ts';
import { DATE_ORDERS } from '../domain/import/read-date.ts';
import { byId, done, id, instant, network } from './fields.ts';
import type { Routes } from './route.ts';
import { idList } from './slots.ts';

const field = z.enum(FIELDS);
const LIKE_THIS = 'Write columns like A:text,B:date,C:ignore.';

const choices = z.object({
  columns: z
    .string()
    .max(MAX_COLUMNS * 20)
    .default('')
    .transform((text) => text.split(',').flatMap((pair) => (pair ? [pair.split(':')] : [])))
    .pipe(z.array(z.tuple([z.string().regex(/^[A-Z]{1,2}$/, LIKE_THIS), field], LIKE_THIS)))
    .describe(
      'What columns hold, by their letters, like A:text,B:date,C:ignore. Default: by their headings.',
    ),
  headerRow: z.coerce
    .number()
    .int()
    .min(0)
    .max(1e6)
    .optional()
    .describe('The row of headings, or 0 for none. Default: it is found.'),
  dateOrder: z
    .enum(DATE_ORDERS)
    .optional()
    .describe("How to read 05/01/2027. Default: what the file's dates prove."),
  channelIds: idList.describe('Joined by commas. Default: the first connected account of each platform.'),
  undated: z.enum(['slots', 'drafts']).default('slots').describe('What becomes of rows without a date.'),
});
export type ImportChoices = z.output<typeof choices>;

const row = z.object({
  row: z.int().describe('Its number in a spreadsheet.'),
  text: z.string(),
  scheduledTime: instant.nullable(),
  networks: z.array(network),
  media: z.array(z.string()),
  outcome: z.enum(['scheduled', 'draft', 'duplicate', 'problem']).describe('Only the first two are saved.'),
  problems: z.array(z.string()),
  notes: z.array(z.string()),
});
export type PreviewRow = z.infer<typeof row>;

const column = z.object({
  letter: z.string(),
  name: z.string(),
  sample: z.string(),
  field,
  isAsked: z
    .boolean()
    .describe('Its field is a guess. Importing needs it confirmed or changed, in `columns`.'),
});

const preview = z.object({
  rows: z.array(row),
  posts: z
    .int()
    .describe('How many would be saved. A row makes two if only some of its platforms are ready.'),
  columns: z.array(column).describe('Those that are not empty.'),
  headerRow: z.int().describe('0 in a file without headings.'),
  questions: z
    .array(z.enum(['columns', 'dateOrder', 'channelIds']))
    .describe('What must be given before importing.'),
  ambiguousDate: z.string().nullable().describe('A date of the file that can be read in two ways.'),
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  channelIds: z.array(id),
  hasUndated: z.boolean(),
  linksToFetch: z.int().describe('How many files importing would add to the gallery.'),
  sheet: z.string().nullable().describe('The sheet of a workbook that was read.'),
  unreadColumns: z.array(z.string()),
  timeZone: z.string(),
});
export type ImportPreview = z.infer<typeof preview>;

const importView = z.object({
  id,
  authorId: id.nullable(),
  fileName: z.string(),
  state: z.enum(['running', 'done', 'undone']),
  createdAt: instant,
  total: z.int().describe('Posts to be saved.'),
  saved: z.int(),
  waiting: z.int(),
  failed: z.int(),
});
export type ImportView = z.infer<typeof importView>;

export const importRoutes = {
  'GET /api/imports/template': { summary: 'A CSV file to fill in', access: 'viewer', scope: 'read' },
  'POST /api/imports/preview': {
    summary: 'Say what importing a CSV or xlsx file would do with each row. Nothing is saved or fetched',
    access: 'contributor',
    scope: 'draft',
    upload: 'file',
    query: choices,
    output: preview,
  },
  'POST /api/imports': {
    summary: 'Import the rows that the same preview shows without a problem, in the background',
    access: 'contributor',
    scope: 'publish',
    upload: 'file',
    query: choices,
    output: done.extend({ id }),
  },
  'GET /api/imports': {
    summary: 'The ten latest imports, with their progress',
    access: 'viewer',
    scope: 'read',
    output: z.array(importView),
  },
  'GET /api/imports/:id/failures': {
    summary: 'The rows that passed the preview but could not be saved',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.array(z.object({ row: z.int(), problem: z.string() })),
  },
  'POST /api/imports/:id/undo': {
    summary: 'Stop an import, and cancel those of its posts that have not gone out',
    access: 'contributor',
    scope: 'publish',
    params: byId,
    output: done,
  },
} as const satisfies Routes;
