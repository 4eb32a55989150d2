import type pg from 'pg';
import { environmentDecides } from '../../features/ai/connection.ts';
import type { Clock } from '../../infra/clock.ts';
import type { Config } from '../../infra/config.ts';
import { typedDb } from '../../infra/db/database.ts';
import { appliedMigrations, knownMigrations, refuseNewer } from '../../infra/db/migrate.ts';
import { installation } from '../../infra/db/tables.ts';
import { workerIsUp } from '../../infra/health.ts';
import { keyFileOf, readSecret } from '../../infra/secret-key.ts';
import { createVault } from '../../infra/vault.ts';
import { examineAiConnection } from './ai.ts';
import { fail, note, ok, type Finding } from './finding.ts';

const OLDEST_POSTGRES = 15;

/** Only reads: a database that awaits an upgrade is left so. */
export async function examineDatabase(
  pool: pg.Pool,
  config: Config,
  clock: Clock,
  { heldByUsAlone = false } = {},
): Promise<Finding[]> {
  const name = 'Database';
  const { rows } = await pool.query<{ major: number }>(
    "select current_setting('server_version_num')::int / 10000 as major",
  );
  const major = rows[0]?.major ?? 0;
  if (major < OLDEST_POSTGRES)
    return [{ name, ...fail(`PostgreSQL ${major} is too old. Use ${OLDEST_POSTGRES} or newer.`) }];

  const [applied, known] = [await appliedMigrations(pool), knownMigrations()];
  refuseNewer('It', applied, known);
  if (applied.length === 0) return [{ name, ...note('It is empty. The first start makes its tables.') }];
  if (applied.length < known.length) return [{ name, ...note('The next start upgrades it. Back up first.') }];

  const db = typedDb(pool);
  const [stored] = await db.select().from(installation);
  const secret = await readSecret(config);
  const vault = secret ? createVault(secret) : undefined;
  const keyFits = !stored || vault?.fingerprint === stored.keyFingerprint;
  return [
    { name, ...ok(`${config.DATABASE_URL ? `PostgreSQL ${major}` : 'Embedded'}, and up to date.`) },
    {
      name: 'Secret key',
      ...(keyFits
        ? ok('It fits the database.')
        : fail(
            `The database has another. Set SECRET_KEY to that key, or put its file at ${keyFileOf(config)}.`,
          )),
    },
    {
      name: 'Worker',
      ...(!heldByUsAlone && workerIsUp(stored?.workerSeenAt ?? null, clock())
        ? ok('It is running.')
        : note('None is running, so posts are not going out. Start chapisha serve, or chapisha worker.')),
    },
    ...(vault && keyFits && !environmentDecides(config)
      ? await examineAiConnection({ config, clock, db, vault })
      : []),
  ];
}
