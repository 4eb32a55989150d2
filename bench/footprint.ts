// How soon the built product is back after a stop, and how much memory it holds when idle. Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, type Report } from './support/figure.ts';
import { withSite, type Site } from './support/site.ts';
import { memoryOf } from './support/usage.ts';

const RESTARTS = 3;
const IDLE_MS = 40_000;
const DEFAULTS = { settings: { SANDBOX_URL: undefined } };

export async function run(report: Report) {
  await withSite('embedded', async (site) => {
    const server = await restart(site, report);
    await sleep(IDLE_MS);
    report({ name: 'embedded: idle', value: memoryOf(server.pid, 'VmRSS'), unit: 'MB', atMost: 500 });
  });
  await withSite('PostgreSQL', async (site) => {
    const processes = { serve: await restart(site, report), worker: await site.start(['worker'], DEFAULTS) };
    await sleep(IDLE_MS);
    for (const [name, { pid }] of Object.entries(processes))
      report({ name: `PostgreSQL: idle ${name}`, value: memoryOf(pid, 'VmRSS'), unit: 'MB', atMost: 200 });
  });
}

async function restart(site: Site, report: Report) {
  let server = await site.start(['serve'], DEFAULTS);
  const seconds = [];
  while (seconds.length < RESTARTS) {
    await server.stop();
    const began = performance.now();
    server = await site.start(['serve'], DEFAULTS);
    const { status } = await fetch(`${site.origin}/login`);
    if (status !== 200) throw new Error(`The login page answered ${status}.`);
    seconds.push((performance.now() - began) / 1000);
  }
  report({ name: `${site.database}: started again`, value: median(seconds), unit: 's', atMost: 3 });
  return server;
}
