import { join, posix } from 'node:path';
import type pg from 'pg';
import { doubtRestoredReplies } from '../../features/inbox/replies/end-reply.ts';
import { storedBytes } from '../../features/media/files.ts';
import { fillingFolders } from '../../features/media/unfinished-media.ts';
import { pauseRestored } from '../../features/posts/after-restore.ts';
import type { Services } from '../../features/services.ts';
import { APPLICATION_NAME, typedDb } from '../../infra/db/database.ts';
import {
  appliedMigrations,
  applyMigrations,
  knownMigrations,
  lockSchema,
  refuseNewer,
  undoMigrations,
  type Migration,
} from '../../infra/db/migrate.ts';
import { rawTransaction } from '../../infra/db/raw-transaction.ts';
import { SetupError } from '../../infra/errors.ts';
import { recordWorkerSeen } from '../../infra/health.ts';
import { keyFileOf, readSecret } from '../../infra/secret-key.ts';
import { createVault } from '../../infra/vault.ts';
import { localStorage } from '../../integrations/storage/local-storage.ts';
import { loadRows } from './load-rows.ts';
import { MEDIA_FOLDER, SANDBOX_FOLDER, SANDBOX_JOURNAL } from './manifest.ts';
import type { Backup } from './open-backup.ts';

const MEDIA_KEY = /^[\da-f-]{36}\/[\da-f-]{36}\/\w[\w.-]*$/;

type Target = Pick<Services, 'config' | 'clock' | 'storage'> & { pool: pg.Pool };

/** What can be refused before the database is opened. */
export async function checkBackup({ manifest }: Backup, config: Target['config']): Promise<void> {
  refuseNewer('This backup', manifest.migrations, knownMigrations());
  const secret = await readSecret(config);
  if (!secret || createVault(secret).fingerprint !== manifest.keyFingerprint)
    throw new SetupError(
      `This backup needs the secret key of the install that made it. Set SECRET_KEY to that key, or put its file at ${keyFileOf(config)}. Nothing was changed.`,
    );
}

/** All rows or none, upgraded to this release and with publishing paused. Returns how many posts are in doubt. */
export async function restoreBackup(
  target: Target,
  backup: Backup,
  known = knownMigrations(),
): Promise<number> {
  // The storage may be that of the old install, whose own files must outlive a failure.
  const newFolders: string[] = [];
  for (const folder of new Set(mediaKeysOf(backup).map((key) => posix.dirname(key))))
    if ((await storedBytes(target.storage, `${folder}/original`)) === undefined) newFolders.push(folder);
  return fillingFolders(target, newFolders, () => restoreAll(target, backup, known));
}

function restoreAll(target: Target, backup: Backup, known: Migration[]): Promise<number> {
  return rawTransaction(target.pool, async (client) => {
    await lockSchema(client);
    await clearUnused(client, known);
    await applyMigrations(client, known.slice(0, backup.manifest.migrations.length));
    await loadRows(client, backup);
    await applyMigrations(client, known);
    await restoreFiles(target, backup);
    const db = typedDb(client);
    await recordWorkerSeen(db, null);
    await doubtRestoredReplies(db);
    return pauseRestored({ db, clock: target.clock });
  });
}

async function clearUnused(client: pg.ClientBase, known: Migration[]): Promise<void> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0) return;
  refuseNewer('This database', applied, known);
  const used = await client.query('select from users union all select from payments limit 1');
  if (used.rowCount)
    throw new SetupError(
      'This install already has accounts, and a restore never overwrites. Point DATA_DIR or DATABASE_URL at an empty one.',
    );
  const others = await client.query(
    'select from pg_stat_activity where datname = current_database() and application_name = $1 and pid <> pg_backend_pid()',
    [APPLICATION_NAME],
  );
  if (others.rowCount) throw new SetupError('Stop every Chapisha process on this database, then restore.');
  await undoMigrations(client, known.slice(0, applied.length));
}

function mediaKeysOf({ paths }: Backup): string[] {
  return paths
    .filter((path) => path.startsWith(MEDIA_FOLDER))
    .map((path) => path.slice(MEDIA_FOLDER.length))
    .filter((key) => MEDIA_KEY.test(key));
}

async function restoreFiles({ config, storage }: Target, backup: Backup): Promise<void> {
  const keys = mediaKeysOf(backup);
  if (keys.length < backup.manifest.files) throw backup.damaged('it lacks some of its files.');
  for (const key of keys) await storage.put(key, backup.read(MEDIA_FOLDER + key));

  const journal = SANDBOX_FOLDER + SANDBOX_JOURNAL;
  if (backup.paths.includes(journal))
    await localStorage(join(config.DATA_DIR, SANDBOX_FOLDER)).put(SANDBOX_JOURNAL, backup.read(journal));
}
