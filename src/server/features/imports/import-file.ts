import type { Received } from '../../../contract/index.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { limitRate } from '../access/limit-rate.ts';
import { createTurns } from '../media/turns.ts';
import type { Services } from '../services.ts';
import { startImport } from './imports.ts';
import { planImport } from './plan-import.ts';

const READINGS = { name: 'import', what: 'files read', max: 300, windowMs: 10 * MINUTE };
// Limited, because a file and its plan are held whole in memory.
const inTurn = createTurns({ atOnce: 2, each: 1 });

interface ImportFile {
  name: string;
  bytes: Buffer;
}
type Choices = Received<'POST /api/imports', 'query'>;

/** Starts saving a file's posts in the background. */
export async function importFile(services: Services, actor: Actor, file: ImportFile, choices: Choices) {
  requireScope(actor, 'publish', 'Importing posts');
  const planned = await planFile(services, actor, file, choices);
  return { id: await startImport(services, actor, file.name, planned), count: planned.toSave.length };
}

/** What importing the file would do. It stores nothing. */
export async function planFile(services: Services, actor: Actor, { bytes }: ImportFile, choices: Choices) {
  await limitRate(services, actor, READINGS);
  // Loaded on first use, because the encoding tables take memory that most servers never need.
  const { readPostsFile } = await import('../../integrations/spreadsheets/read-posts-file.ts');
  return inTurn(actor.workspace.id, async () =>
    planImport(services, actor.workspace, await readPostsFile(bytes, choices), choices),
  );
}
