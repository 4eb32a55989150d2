// npm run chaos -- [--small | --large] [--seed=N] [--database=embedded|postgresql] [--no-build]
import { parseArgs } from 'node:util';
import { buildIfNeeded } from '../../scripts/checkout.js';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { FAULTS } from '../../src/sandbox/core/faults.ts';
import { DATABASES, withSite, type Database } from '../support/site.ts';
import { judge, judgeReplies } from './judge.ts';
import { runChaos } from './run.ts';

const FULL = {
  owners: 15,
  postsEach: 15,
  repliesEach: 24,
  maxKills: Infinity,
  speed: 10,
  killGap: 2 * SECOND,
  spread: MINUTE,
  patience: 10 * MINUTE,
};
const SMALL = {
  owners: 2,
  postsEach: 6,
  repliesEach: 12,
  maxKills: 2,
  speed: 10,
  killGap: 2 * SECOND,
  spread: 6 * SECOND,
  patience: 3 * MINUTE,
};
// Paced so that two cores keep up. Otherwise calls time out unread, far beyond the fault rate.
const LARGE = {
  ...FULL,
  owners: 20,
  postsEach: 112,
  speed: 3,
  killGap: 12 * SECOND,
  spread: 26 * MINUTE,
  patience: 45 * MINUTE,
};
const EXAMPLES = 5;

const { values: flags } = parseArgs({
  options: {
    large: { type: 'boolean' },
    small: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
    'no-build': { type: 'boolean' },
  },
});
const wanted = flags.database ?? (flags.small || flags.large ? 'postgresql' : undefined);
const databases = DATABASES.filter((name) => [undefined, name.toLowerCase()].includes(wanted));
if (databases.length === 0) throw new Error('--database must be embedded or postgresql.');
if (!flags['no-build']) buildIfNeeded();

for (const database of databases) await runAndReport(database);

async function runAndReport(database: Database) {
  const began = performance.now();
  const plan = { ...(flags.small ? SMALL : flags.large ? LARGE : FULL), seed: flags.seed };
  const { claims, record, replies, liveReplies, refusals, faults, kills, reconnects } = await withSite(
    database,
    (site) => runChaos(site, plan),
  );
  const line = (label: string, value: number | string) => console.log(`  ${label.padEnd(38)}${value}`);
  const total = (fault: string) => NETWORKS.reduce((sum, network) => sum + faults[network][fault], 0);

  console.log(`\n${database}, seed ${plan.seed}, ${Math.round((performance.now() - began) / SECOND)} s`);
  line('Deliveries', claims.length);
  line('Faults', FAULTS.map((fault) => `${total(fault)} ${fault}`).join(', '));
  line('Processes killed', kills);
  line('Accounts reconnected', reconnects);
  for (const state of ['published', 'failed', 'unconfirmed']) {
    const ended = claims.filter(({ shown }) => shown?.state === state);
    const each = NETWORKS.map((name) => `${ended.filter(({ network }) => network === name).length} ${name}`);
    line(`Ended ${state}`, `${ended.length} (${each.join(', ')})`);
  }
  line('Replies', replies.length);
  for (const state of ['sent', 'unconfirmed'])
    line(`Replies that ended ${state}`, replies.filter((reply) => reply.state === state).length);
  const charges = { ...judge(claims, record, refusals), ...judgeReplies(replies, liveReplies) };
  for (const [charge, cases] of Object.entries(charges)) {
    line(charge, cases.length);
    for (const example of cases.slice(0, EXAMPLES))
      console.error(JSON.stringify(example, (key, value) => (key === 'media' ? undefined : value)));
    if (cases.length > 0) process.exitCode = 1;
  }
}
