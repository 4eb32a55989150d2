import { countOf } from '../../../domain/text/words.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { importFile, planFile } from './import-file.ts';
import { importTemplate } from './import-template.ts';
import { listFailures, listImports, undoImport } from './imports.ts';
import { receiveImportFile } from './receive-file.ts';

export function importHandlers(services: Services) {
  const { db } = services;

  return {
    async 'GET /api/imports/template'({ actor, reply }) {
      const { columns, rows } = importTemplate(services, actor);
      return sendCsv(reply, 'chapisha-import', columns, rows);
    },

    'POST /api/imports/preview': async ({ actor, request, query }) =>
      (await planFile(services, actor, await receiveImportFile(request), query)).preview,

    async 'POST /api/imports'({ actor, request, query }) {
      const { id, count } = await importFile(services, actor, await receiveImportFile(request), query);
      return { ...done(`Importing ${countOf(count, 'post')}.`), id };
    },

    'GET /api/imports': ({ actor }) => listImports(db, actor.workspace.id),

    'GET /api/imports/:id/failures': ({ actor, params }) => listFailures(db, actor.workspace.id, params.id),

    async 'POST /api/imports/:id/undo'({ actor, params }) {
      const cancelled = await undoImport(services, actor, params.id);
      return done(`Import undone: ${countOf(cancelled, 'post')} cancelled.`);
    },
  } satisfies Partial<Handlers>;
}
