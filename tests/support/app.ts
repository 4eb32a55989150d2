import type { SQL } from 'drizzle-orm';
import { afterAll, beforeAll, inject } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { EVENT_READERS } from '../../src/server/event-readers.ts';
import { readEvents } from '../../src/server/features/events/read-events.ts';
import { deliver } from '../../src/server/features/publishing/deliver.ts';
import { dueDeliveries } from '../../src/server/features/publishing/due.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { apiClient, newUser, sandboxControls } from './client.ts';
import { newInstall } from './install.ts';
import { jobControls } from './jobs.ts';

/** Monday, 09:00 in Nairobi. */
export const START = '2027-01-04T06:00:00.000Z';
const CONFIRMATION = /\/confirm-email\/(\S+)/;

/**
 * A real server with the sandbox, for one test file or group. Its clock stands still until a test
 * moves it, and it has no worker: `runDue`, `runFor` and `runJobs` do the worker's work.
 */
export function testApp(
  settings: Record<string, string> | (() => Record<string, string>) = {},
  { startsBlank = true } = {},
) {
  let now = Date.parse(START);
  let install;
  let server;

  async function start(overrides = {}) {
    const given = typeof settings === 'function' ? settings() : settings;
    const log = createLog('debug', { write: (line) => app.logs.push(line) });
    server = await serve(
      { config: readConfig({ ...install.env, ...given, ...overrides }), clock: app.now, log },
      { worker: false },
    );
  }

  async function leave() {
    await server?.stop();
    await install?.remove();
    server = undefined;
  }

  async function inboxOf(address: string) {
    await app.readEvents();
    await app.runJobs('send-mail');
    return (await sandboxControls(server.origin).send('mail')).filter(({ to }) => to === address);
  }

  const app = {
    logs: [] as string[],
    ...jobControls(() => server.services),
    get origin(): string {
      return server.origin;
    },
    get services() {
      return server.services;
    },
    get visitor() {
      return apiClient(server.origin);
    },
    get sandbox() {
      return sandboxControls(server.origin);
    },
    newUser: (details?: object) => newUser(server.origin, details),
    async connectedUser(...platforms: string[]) {
      const user = await app.newUser();
      for (const platform of platforms) await user.connect(platform);
      return user;
    },
    rows: async (query: SQL) => (await server.services.db.execute(query)).rows,
    now: () => new Date(now),
    /** An ISO time this far from now. */
    in: (milliseconds: number) => new Date(now + milliseconds).toISOString(),
    advance: (milliseconds: number) => void (now += milliseconds),

    async runDue() {
      const due = await dueDeliveries(server.services.db, app.now());
      await Promise.all(due.map(({ id }) => deliver(server.services, id)));
      await app.readEvents();
    },
    readEvents: () => readEvents(server.services, EVENT_READERS),

    /** Lets time pass, stopping at every moment at which a delivery is due. */
    async runFor(milliseconds: number) {
      const end = now + milliseconds;
      for (let next; ([next] = await dueDeliveries(server.services.db, new Date(end))).length > 0;) {
        now = Math.max(now, next.dueAt.getTime());
        await app.runDue();
      }
      now = end;
    },

    /** Sends what is queued, and gives what one address has received, oldest first. Links to confirm it are left out. */
    mailTo: async (address: string) =>
      (await inboxOf(address)).filter(({ text }) => !CONFIRMATION.test(text)),
    /** The tokens of those links. */
    confirmationsTo: async (address: string): Promise<string[]> =>
      (await inboxOf(address)).flatMap(({ text }) => CONFIRMATION.exec(text)?.[1] ?? []),

    async restart(overrides = {}) {
      await server.stop();
      await start(overrides);
    },
    /** Leaves the install for another, for good, and sets the clock back to its start. */
    async moveTo(next, overrides = {}) {
      await leave();
      [install, now] = [next, Date.parse(START)];
      await start(overrides);
    },
  };

  if (startsBlank) beforeAll(async () => app.moveTo(await newInstall(inject('blankDataDir'))));
  afterAll(leave);
  return app;
}

let texts = 0;

/** Users of one sandbox share its accounts, so each test posts a text of its own. */
export function uniqueText(words = 'Fresh honey'): string {
  texts += 1;
  return `${words}, batch ${texts}`;
}
