import { inject } from 'vitest';
import { restore } from '../../src/cli/restore.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { START } from './app.ts';
import { newInstall } from './install.ts';
import { KEPT } from './kept-backup.ts';

/** A new install, to which one of the backups in tests/fixtures was restored at the time `at`. */
export async function restoredInstall(file: string, at = START) {
  const install = await newInstall(inject('blankDataDir'));
  const env = { ...install.env, SECRET_KEY: KEPT.secretKey };
  await restore({ config: readConfig(env), clock: () => new Date(at), log: createLog('silent') }, [file]);
  return { ...install, env };
}
