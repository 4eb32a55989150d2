import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { manageOperators } from '../server/features/support/manage-operators.ts';
import { openDatabase } from '../server/infra/db/database.ts';
import { SetupError } from '../server/infra/errors.ts';
import { callRunning } from '../server/infra/local-socket.ts';
import type { Surroundings } from './open-services.ts';

/** Grants, revokes or lists operators, whether or not a server is running. Gives what to print. */
export async function admin({ config, clock, log }: Surroundings, words: string[]): Promise<string> {
  if (!config.DATABASE_URL) {
    const answer = await callRunning(config.DATA_DIR, 'admin', words);
    if (answer) return text(answer);
    if (!existsSync(join(config.DATA_DIR, 'database')))
      throw new SetupError(
        `There is no database in ${config.DATA_DIR}. Run this with the server's DATA_DIR or DATABASE_URL.`,
      );
  }
  const { db, stop } = await openDatabase(config, log);
  return manageOperators({ db, clock }, words).finally(stop);
}
