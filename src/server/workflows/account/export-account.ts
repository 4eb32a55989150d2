import type { Readable } from 'node:stream';
import { inArray } from 'drizzle-orm';
import { firstCharacters } from '../../../domain/text/words.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import type { UserActor } from '../../features/access/actor.ts';
import { limitRate } from '../../features/access/limit-rate.ts';
import { originalKey } from '../../features/media/files.ts';
import { media } from '../../features/media/tables.ts';
import type { Services } from '../../features/services.ts';
import { ownedWorkspaces } from '../../features/workspaces/workspaces.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import { textEntry, zipStream, type ZipEntry } from '../../infra/zip.ts';
import { ownedRows, ownedTables } from './owned-rows.ts';

const EXPORTS: RateLimit = { name: 'export', what: 'downloads of your data', max: 10, windowMs: HOUR };

const READ_ME = `Your data from Chapisha

data/   One JSON file for each kind of record. Times carry their offset from UTC.
files/  Your pictures and videos. Each name begins with its id in data/media.json.

Passwords, login tokens and the keys to your social accounts are left out.
`;

export async function exportAccount(services: Services, actor: UserActor): Promise<Readable> {
  await limitRate(services, actor, EXPORTS).catch(unlessDiskFull);
  return zipStream(entries(services, actor), services.clock(), (error) =>
    services.log.error({ err: error }, 'A download of account data failed'),
  );
}

async function* entries({ db, storage }: Services, { userId }: UserActor): AsyncGenerator<ZipEntry> {
  for (const table of await ownedTables(db, userId))
    yield textEntry(`data/${table.name}.json`, jsonArray(ownedRows(db, table)));

  const items = await db
    .select({ id: media.id, workspaceId: media.workspaceId, name: media.name, mimeType: media.mimeType })
    .from(media)
    .where(inArray(media.workspaceId, ownedWorkspaces(db, userId)));
  const missing: string[] = [];
  for (const item of items) {
    const file = await storage.open(originalKey(item));
    if (file) yield { path: `files/${fileName(item)}`, content: file.stream, compress: false };
    else missing.push(`Not found in storage: ${fileName(item)}`);
  }
  yield textEntry('README.txt', [READ_ME, ...missing].join('\n'));
}

async function* jsonArray(rows: AsyncIterable<unknown>): AsyncGenerator<string> {
  let separator = '\n';
  yield '[';
  for await (const row of rows) {
    yield separator + JSON.stringify(row);
    separator = ',\n';
  }
  yield '\n]\n';
}

/** Safe on any system, and ending in what the file now is: a HEIC photo, for one, is kept as a JPEG. */
function fileName({ id, name, mimeType }: { id: string; name: string; mimeType: string }): string {
  const stem = name.replace(/\.[^.]*$/, '').replace(/[^\p{L}\p{N}_-]+/gu, '_');
  const extension = mimeType.replace(/^.*\//, '').replace('quicktime', 'mov').replace('jpeg', 'jpg');
  return `${id}-${firstCharacters(stem, 50)}.${extension}`;
}
