import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCleanup, type OnStop } from '../../src/server/infra/cleanup.ts';
import { newUser, sandboxControls } from '../../tests/support/client.ts';
import { reservePort } from '../../tests/support/ports.ts';
import { runChapisha } from '../../tests/support/process.ts';
import { startPostgres } from './postgres.ts';

export const DATABASES = ['embedded', 'PostgreSQL'] as const;
export type Database = (typeof DATABASES)[number];
export type Site = Awaited<ReturnType<typeof openSite>>;

interface Start {
  settings?: object;
  main?: string;
  onSpawn?: (pid: number) => void;
}

const METRICS_TOKEN = 'a token for this run alone';

/** Gives the work a new, empty install on loopback, and afterwards ends its processes and deletes its files. */
export async function withSite<Result>(database: Database, work: (site: Site) => Promise<Result>) {
  const { result, stop } = await withCleanup(async (onStop) => ({
    result: await work(await openSite(database, onStop)),
  }));
  await stop();
  return result;
}

async function openSite(database: Database, onStop: OnStop) {
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-bench-'));
  onStop(() => rm(folder, { recursive: true, force: true }));
  const postgres = database === 'PostgreSQL' ? await startPostgres(onStop) : undefined;
  const [port, sandboxPort] = [await reservePort(), await reservePort()];
  const [origin, sandboxOrigin] = [`http://127.0.0.1:${port}`, `http://127.0.0.1:${sandboxPort}`];
  const env = {
    // As `npm start`, the Dockerfile and the systemd unit set it.
    MALLOC_MMAP_THRESHOLD_: '131072',
    DATA_DIR: folder,
    DATABASE_URL: postgres?.url,
    SANDBOX_URL: sandboxOrigin,
    BILLING: 'off',
    METRICS_TOKEN,
  };

  return {
    database,
    folder,
    origin,
    postgres,
    sandbox: sandboxControls(sandboxOrigin),
    newUser: () => newUser(origin, {}, sandboxOrigin),

    /** Starts a command of the built product in its own process. `main` replaces its entry point. */
    async start(args: string[], { settings = {}, main, onSpawn }: Start = {}) {
      const PORT = String(args[0] === 'sandbox' ? sandboxPort : port);
      const running = runChapisha(args, { ...env, PORT, ...settings }, main);
      onStop(async () => {
        await running.stop('SIGKILL');
      });
      onSpawn?.(running.pid);
      await running.started();
      return running;
    },

    /** How many deliveries are due or in a worker's hands, by the product's own metrics. */
    async countBusy(): Promise<number> {
      const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
      const response = await fetch(`${origin}/api/metrics`, { headers });
      const text = await response.text();
      if (!response.ok) throw new Error(`The metrics answered ${response.status}: ${text}`);
      const gauges = text.matchAll(/^chapisha_(?:queue_depth|deliveries_in_flight)\S* (\d+)$/gm);
      return [...gauges].reduce((sum, [, value]) => sum + Number(value), 0);
    },
  };
}
