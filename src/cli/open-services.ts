import type pg from 'pg';
import { storedNotes } from '../server/features/channels/network-notes.ts';
import { createTapCounter } from '../server/features/sales/tap-counter.ts';
import type { Services } from '../server/features/services.ts';
import { runAndCleanUp, type OnStop } from '../server/infra/cleanup.ts';
import type { Clock } from '../server/infra/clock.ts';
import type { Config } from '../server/infra/config.ts';
import { makeDataDir } from '../server/infra/data-dir.ts';
import { openDatabase } from '../server/infra/db/database.ts';
import { localOrigin } from '../server/infra/http/origins.ts';
import { openQueue } from '../server/infra/jobs/queue.ts';
import type { Log } from '../server/infra/log.ts';
import { openVault } from '../server/infra/secret-key.ts';
import { createDownloads } from '../server/integrations/ai/local/downloads.ts';
import { createModelKeeper } from '../server/integrations/ai/model-keeper.ts';
import { createMailer } from '../server/integrations/mail/index.ts';
import { createNetworks } from '../server/integrations/networks/index.ts';
import { createStorage } from '../server/integrations/storage/index.ts';

/** What a command is given: tests pass their own. */
export interface CommandContext {
  config: Config;
  clock: Clock;
  log: Log;
}

/** Only commands get the pool; features go through `db`. */
export type OpenServices = Services & { pool: pg.Pool };

export async function openServices(
  context: CommandContext,
  ownOrigin: () => string,
  onStop: OnStop,
): Promise<OpenServices> {
  const { config, clock, log } = context;
  const models = createModelKeeper(config, { clock, onFailure: (reason) => log.warn(reason) });
  onStop(models.stop);
  const downloads = createDownloads(config, log);
  onStop(() => downloads.stop());
  await makeDataDir(config.DATA_DIR);

  const { db, pool, stop } = await openDatabase(config, log);
  onStop(stop);
  const vault = await openVault(config, db);
  const queue = await openQueue(pool, log);
  onStop(queue.stop);
  const taps = createTapCounter({ db, clock, log });
  onStop(taps.flush);

  const storage = createStorage(config);
  return {
    ...context,
    db,
    pool,
    queue,
    vault,
    storage,
    models,
    downloads,
    taps,
    mailer: createMailer(config, ownOrigin),
    ownOrigin,
    networks: createNetworks({ config, ownOrigin, notes: storedNotes(db, clock) }),
  };
}

/** For a command that does one thing and ends. */
export function withServices<Result>(context: CommandContext, work: (services: Services) => Promise<Result>) {
  const { HOST, PORT } = context.config;
  const ownOrigin = () => localOrigin(HOST, PORT);
  return runAndCleanUp(async (onStop) => work(await openServices(context, ownOrigin, onStop)));
}
