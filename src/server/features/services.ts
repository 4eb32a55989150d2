import type { Clock } from '../infra/clock.ts';
import type { Config } from '../infra/config.ts';
import type { Db } from '../infra/db/database.ts';
import type { Queue } from '../infra/jobs/queue.ts';
import type { Log } from '../infra/log.ts';
import type { Vault } from '../infra/vault.ts';
import type { Downloads } from '../integrations/ai/local/downloads.ts';
import type { ModelKeeper } from '../integrations/ai/model-keeper.ts';
import type { Mailer } from '../integrations/mail/mailer.ts';
import type { Networks } from '../integrations/networks/client.ts';
import type { Storage } from '../integrations/storage/storage.ts';
import type { TapCounter } from './sales/tap-counter.ts';

/** What a use case can reach. Pass `{ ...services, db: tx }` to run one inside a transaction. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Log;
  db: Db;
  queue: Queue;
  vault: Vault;
  storage: Storage;
  networks: Networks;
  /** Reached through `textModelOf`. */
  models: ModelKeeper;
  downloads: Downloads;
  mailer: Mailer | undefined;
  taps: TapCounter;
  /** How this machine reaches the web server. */
  ownOrigin: () => string;
}

/** Runs the work in one transaction, with services whose `db` is that transaction. */
export function inTransaction<Result>(
  services: Services,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction((db) => work({ ...services, db }));
}
