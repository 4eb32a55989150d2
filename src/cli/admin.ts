import { text } from 'node:stream/consumers';
import { manageOperators } from '../server/features/identity/operators/manage-operators.ts';
import { openDatabase } from '../server/infra/db/database.ts';
import { askRunning } from './ask-running.ts';
import type { CommandContext } from './open-services.ts';

/** Grants, revokes or lists operators, whether or not a server is running. Gives what to print. */
export async function admin({ config, clock, log }: CommandContext, words: string[]): Promise<string> {
  const answer = await askRunning(config, 'admin', words);
  if (answer) return text(answer);
  const { db, stop } = await openDatabase(config, log);
  return manageOperators({ db, clock, config }, words).finally(stop);
}
