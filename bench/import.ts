// How long the largest file takes to preview and to import, on PostgreSQL.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IMPORT_ROWS } from '../src/domain/import/limits.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../src/domain/time.ts';
import type { Report } from './support/figure.ts';
import { withSite } from './support/site.ts';

const PATIENCE = 5 * MINUTE;

export function run(report: Report) {
  return withSite('PostgreSQL', async (site) => {
    await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
    const user = await site.newUser();
    for (const platform of ['Facebook', 'X']) await user.connect(platform);
    async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
      const start = performance.now();
      const result = await work();
      report({ name, value: (performance.now() - start) / SECOND, unit: 's' });
      return result;
    }

    const tooLong = { body: fileOf(5 * MAX_IMPORT_ROWS) };
    const refusal = await timed('Refusing 50,000 rows', () =>
      user.attempt('POST /api/imports/preview', tooLong),
    );
    if (refusal.body.code !== 'too_many_rows') throw new Error('A file of too many rows was not refused.');
    const largest = { body: fileOf(MAX_IMPORT_ROWS) };
    await timed('Previewing 10,000 rows', () => user.call('POST /api/imports/preview', largest));
    await timed('Importing them', async () => {
      await user.call('POST /api/imports', largest);
      for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(SECOND)) {
        const [{ saved, state }] = await user.call('GET /api/imports');
        if (saved === MAX_IMPORT_ROWS) return;
        if (state !== 'running') break;
      }
      throw new Error('Not every row was saved.');
    });
  });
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
