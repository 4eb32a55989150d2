// npm run bench -- [NAME...] [--no-build]
import { parseArgs } from 'node:util';
import { buildIfNeeded } from '../scripts/checkout.js';
import { printFigure, type Report } from './support/figure.ts';

/** A benchmark is a module that exports `run(report)`. */
const BENCHMARKS: Record<string, () => Promise<{ run: (report: Report) => Promise<void> }>> = {
  burst: () => import('./publishing/burst.ts'),
  backlog: () => import('./publishing/backlog.ts'),
  fairness: () => import('./publishing/fairness.ts'),
  'price-change': () => import('./price-change.ts'),
  calendar: () => import('./calendar.ts'),
  import: () => import('./import.ts'),
  replace: () => import('./replace.ts'),
  'order-links': () => import('./order-links.ts'),
  inbox: () => import('./inbox.ts'),
  webhooks: () => import('./webhooks.ts'),
  questions: () => import('./questions/score.ts'),
  analytics: async () => (await import('./analytics/calls.ts')).on('PostgreSQL'),
  'analytics-embedded': async () => (await import('./analytics/calls.ts')).on('embedded'),
  'upload-memory': () => import('./upload-memory.ts'),
  'image-memory': () => import('./image-memory.ts'),
  pages: () => import('./pages/times.ts'),
  taps: () => import('./taps.ts'),
  'hosted-model': () => import('./writing/hosted-model.ts'),
  'large-briefs': () => import('./writing/large-briefs.ts'),
  'local-model': () => import('./writing/local-model.ts'),
  footprint: () => import('./footprint.ts'),
  soak: () => import('./soak.ts'),
};
/** These run only when named. */
const LONG = ['soak', 'local-model'];

const { values: flags, positionals } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const known = Object.keys(BENCHMARKS);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`"${unknown}" is not a benchmark. There are: ${known.join(', ')}.`);
  process.exit(1);
}

if (!flags['no-build']) buildIfNeeded();
for (const name of positionals.length > 0 ? positionals : known.filter((one) => !LONG.includes(one))) {
  console.log(`\n${name}`);
  await (await BENCHMARKS[name]()).run(printFigure);
}
