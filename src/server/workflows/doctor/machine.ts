import { randomUUID } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { hasFfmpeg } from '../../features/media/ffmpeg.ts';
import type { Config } from '../../infra/config.ts';
import { freeBytes, RESERVED_BYTES } from '../../infra/disk.ts';
import { createStorage } from '../../integrations/storage/index.ts';
import { examine, fail, note, ok, type Finding, type Verdict } from './finding.ts';

const GB = 1024 ** 3;
const COMFORTABLE_BYTES = 2 * GB;

export function examineMachine(config: Config): Promise<Finding>[] {
  return [
    examine(
      'Data folder',
      () => checkFolder(config.DATA_DIR),
      'Set DATA_DIR to a folder that this user can write.',
    ),
    examine(
      'Media store',
      () => checkStore(config),
      'Check the S3_ settings, and that the key may read, write, list and delete.',
    ),
    examine('ffmpeg', () =>
      hasFfmpeg(config)
        ? ok('It runs.')
        : note('Without it, video is not converted. Install it, or set FFMPEG_PATH.'),
    ),
  ];
}

async function checkFolder(folder: string): Promise<Verdict> {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  await access(nearest, constants.W_OK);
  const free = await freeBytes(nearest);
  const room = `${folder} has ${(free / GB).toFixed(1)} GB free.`;
  if (free < RESERVED_BYTES) return fail(`${room} New files are refused: free some space.`);
  return free < COMFORTABLE_BYTES ? note(`${room} A large video may not fit.`) : ok(room);
}

async function checkStore(config: Config): Promise<Verdict> {
  const storage = createStorage(config);
  if (!config.S3_BUCKET) return ok('Files are kept in the data folder.');
  const folder = `doctor-${randomUUID()}`;
  await storage.put(`${folder}/probe`, Buffer.from(folder));
  const file = await storage.open(`${folder}/probe`);
  const readBack = file && (await text(file.stream));
  await storage.removeFolder(folder);
  if (readBack !== folder) throw new Error('A file came back changed');
  return ok('A file was written to the bucket, read and deleted.');
}
