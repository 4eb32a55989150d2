import { countOf } from '../../../domain/text/words.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import { done, type Call, type Handlers } from '../handlers.ts';
import { createTurns } from '../media/turns.ts';
import type { Services } from '../services.ts';
import { listFailures, listImports, startImport, undoImport } from './imports.ts';
import { planImport } from './plan-import.ts';
import { receiveImportFile } from './receive-file.ts';

const READINGS = { name: 'import', what: 'files read', max: 300, windowMs: 10 * MINUTE };
// A file and its plan are held whole in memory.
const inTurn = createTurns({ atOnce: 2, each: 1 });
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

export function importHandlers(services: Services) {
  const { db, clock } = services;

  async function plan({
    actor,
    request,
    query,
  }: Pick<Call<'POST /api/imports'>, 'actor' | 'request' | 'query'>) {
    const { name, bytes } = await receiveImportFile(request);
    await countAttempt(services, READINGS, actor.userId);
    // The readers' tables of encodings cost memory that most servers never need.
    const { readPostsFile } = await import('../../integrations/spreadsheets/read-posts-file.ts');
    return inTurn(actor.workspace.id, async () => ({
      name,
      ...(await planImport(services, actor.workspace, await readPostsFile(bytes, query), query)),
    }));
  }

  return {
    async 'GET /api/imports/template'({ actor, reply }) {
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
      const columns = TEMPLATE_COLUMNS.map(
        (name) => [name, (row: Record<string, string>) => row[name]] as const,
      );
      return sendCsv(reply, 'chapisha-import', Object.fromEntries(columns), examples);
    },

    'POST /api/imports/preview': async (call) => (await plan(call)).preview,

    async 'POST /api/imports'(call) {
      const planned = await plan(call);
      const id = await startImport(services, call.actor, planned.name, planned);
      return { ...done(`Importing ${countOf(planned.toSave.length, 'post')}.`), id };
    },

    'GET /api/imports': ({ actor }) => listImports(db, actor.workspace.id),

    'GET /api/imports/:id/failures': ({ actor, params }) => listFailures(db, actor.workspace.id, params.id),

    async 'POST /api/imports/:id/undo'({ actor, params }) {
      const cancelled = await undoImport(services, actor, params.id);
      return done(`Import undone: ${countOf(cancelled, 'post')} cancelled.`);
    },
  } satisfies Partial<Handlers>;
}
