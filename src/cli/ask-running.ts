import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Config } from '../server/infra/config.ts';
import { embeddedFolder } from '../server/infra/data-dir.ts';
import { SetupError } from '../server/infra/errors.ts';
import { callRunning } from '../server/infra/local-socket.ts';

/** The answer of the server that holds the embedded database, or undefined if the caller can open the database itself. */
export async function askRunning(
  config: Config,
  name: string,
  words: string[],
): Promise<Readable | undefined> {
  if (config.DATABASE_URL) return undefined;
  const answer = await callRunning(config.DATA_DIR, name, words);
  if (answer || existsSync(embeddedFolder(config.DATA_DIR))) return answer;
  throw new SetupError(
    `There is no database in ${config.DATA_DIR}. Run this with the server's DATA_DIR or DATABASE_URL.`,
  );
}
