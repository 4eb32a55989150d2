// How long the largest file takes to preview and to import, what another user waits meanwhile, and how soon a killed import resumes.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IMPORT_ROWS } from '../src/domain/import/limits.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../src/domain/time/durations.ts';
import { p95, type Report } from './support/figure.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';
import { cpuOf } from './support/usage.ts';

const PATIENCE = 5 * MINUTE;
const POLL_MS = 500;

export async function run(report: Report) {
  for (const database of DATABASES)
    await withSite(database, (site) =>
      measure(site, (figure) => report({ ...figure, name: `${database}: ${figure.name}` })),
    );
}

async function measure(site: Site, report: Report) {
  const [server] = await Promise.all([site.start(['serve']), site.start(['sandbox'])]);
  const [user, other] = [await site.newUser(), await site.newUser()];
  for (const one of [user, other]) for (const platform of ['Facebook', 'X']) await one.connect(platform);
  async function timed<Result>(name: string, work: () => Promise<Result>, atMost?: number): Promise<Result> {
    const start = performance.now();
    const result = await work();
    report({ name, value: (performance.now() - start) / SECOND, unit: 's', atMost });
    return result;
  }

  const tooLong = { body: fileOf(5 * MAX_IMPORT_ROWS) };
  const refusal = await timed('refusing 50,000 rows', () =>
    user.attempt('POST /api/imports/preview', tooLong),
  );
  if (refusal.body.code !== 'too_many_rows') throw new Error('A file of too many rows was not refused.');
  const largest = { body: fileOf(MAX_IMPORT_ROWS) };
  await timed('previewing 10,000 rows', () => user.call('POST /api/imports/preview', largest));

  const cpu = () => cpuOf(server.pid) + (site.postgres ? cpuOf(site.postgres.pid()) : 0);
  const cpuBefore = cpu();
  const waits: number[] = [];
  async function importAll() {
    await user.call('POST /api/imports', largest);
    await untilSaved(user, MAX_IMPORT_ROWS, async () => {
      const start = performance.now();
      await other.call('GET /api/posts/scheduled');
      waits.push(performance.now() - start);
    });
  }
  await timed('importing them', importAll, 15);
  report({ name: 'processor time of that', value: (cpu() - cpuBefore) / SECOND, unit: 's' });
  report({ name: "another user's call meanwhile, at p95", value: p95(waits), unit: 'ms', atMost: 200 });

  await other.call('POST /api/imports', largest);
  await untilSaved(other, 1);
  await server.stop('SIGKILL');
  await site.start(['serve']);
  const [{ saved }] = await other.call('GET /api/imports');
  await timed('resuming after a kill and a start', () => untilSaved(other, saved + 1), 10);
}

async function untilSaved(user, count: number, meanwhile?: () => Promise<void>) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(POLL_MS)) {
    const [{ saved, state }] = await user.call('GET /api/imports');
    if (saved >= count) return;
    if (state !== 'running') break;
    await meanwhile?.();
  }
  throw new Error('Not every row was saved.');
}

function fileOf(rows: number): FormData {
  const lines = Array.from({ length: rows }, (_, index) => {
    const time = new Date(Date.now() + DAY + index * HOUR).toISOString().slice(0, 16);
    return `"Jar ${index} of raw honey is ready, fresh from the hives. Order yours today #honey",${time}\n`;
  });
  const form = new FormData();
  form.append('file', new Blob(['Text,Date\n', ...lines]), 'posts.csv');
  return form;
}
