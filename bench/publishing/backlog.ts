// How long 10,000 posts take on PostgreSQL, and whether a post costs more in a larger backlog or a fuller table.
import type { Report } from '../support/figure.ts';
import { withSite } from '../support/site.ts';
import { addHistory, insertInto } from './insert-rows.ts';
import { openRig } from './rig.ts';

const LATENCY = 200;
const TARGET = 21;
const TARGET_BESIDE_HISTORY = 45;
// "Flat" allows for the noise between two runs.
const FLAT = 1.25;

export function run(report: Report) {
  return withSite('PostgreSQL', async (site) => {
    const rig = await openRig(site);
    await site.sandbox.send('latency', { ms: LATENCY });
    const { url } = site.postgres;

    async function measure(name: string, count: number, atMost?: number): Promise<number> {
      const { allRecorded, cpu } = await rig.send(count, insertInto(url));
      report({ name, value: allRecorded, unit: 's', atMost });
      for (const [part, value] of Object.entries(cpu))
        report({ name: `  processor time a post, ${part}`, value, unit: 'ms' });
      return cpu.server + cpu.database;
    }

    // The first batch pays for compiling, which would flatter the later ones.
    await measure('1,000 posts, to warm up', 1000);
    const few = await measure('1,000 posts', 1000);
    const many = await measure('10,000 posts', 10_000, TARGET);
    report({ name: 'Cost a post, 10,000 against 1,000', value: many / few, unit: 'x', atMost: FLAT });
    await addHistory(url);
    const full = await measure('10,000 posts beside 1,000,000 finished', 10_000, TARGET_BESIDE_HISTORY);
    report({ name: 'Cost a post, full table against empty', value: full / many, unit: 'x', atMost: FLAT });
  });
}
