import { text } from 'node:stream/consumers';
import { resumeRestored, tellOfRestore } from '../server/features/posts/after-restore.ts';
import type { Services } from '../server/features/services.ts';
import { runAndCleanUp } from '../server/infra/cleanup.ts';
import { makeDataDir } from '../server/infra/data-dir.ts';
import { openPool } from '../server/infra/db/database.ts';
import { rootMessage, SetupError } from '../server/infra/errors.ts';
import { createStorage } from '../server/integrations/storage/index.ts';
import { describeContents } from '../server/workflows/backup/manifest.ts';
import { openBackup } from '../server/workflows/backup/open-backup.ts';
import { checkBackup, restoreBackup } from '../server/workflows/backup/restore-backup.ts';
import { askRunning } from './ask-running.ts';
import { withServices, type CommandContext } from './open-services.ts';

export async function restore(context: CommandContext, [file, ...extra]: string[]): Promise<string> {
  const { config, log } = context;
  if (!file || extra.length > 0) throw new SetupError('Usage: chapisha restore <file>');
  const { manifest, inDoubt } = await runAndCleanUp(async (onStop) => {
    const backup = await openBackup(file);
    onStop(async () => backup.close());
    await checkBackup(backup, config);
    await makeDataDir(config.DATA_DIR);
    const storage = createStorage(config);
    const pool = await openPool(config, log, onStop);
    return { ...backup, inDoubt: await restoreBackup({ ...context, pool, storage }, backup) };
  }).catch((error: unknown) => {
    throw error instanceof SetupError ? error : new SetupError(`Nothing was restored: ${rootMessage(error)}`);
  });
  await withServices(context, tellOfRestore);
  return [
    `Restored the backup of ${manifest.madeAt}`,
    describeContents(manifest),
    'Publishing is paused in every workspace. Once the old install has stopped, run: chapisha resume',
    ...(inDoubt > 0
      ? [
          `Deliveries that fell due since the backup: ${inDoubt}. They are unconfirmed, for their owners to settle.`,
        ]
      : []),
  ].join('\n');
}

export async function resume(context: CommandContext, words: string[]): Promise<string> {
  if (words.length > 0) throw new SetupError('Usage: chapisha resume');
  const answer = await askRunning(context.config, 'resume', []);
  return answer ? text(answer) : withServices(context, resumeAndReport);
}

export async function resumeAndReport(services: Services): Promise<string> {
  return `Workspaces resumed: ${await resumeRestored(services)}.`;
}
