// npm run bluesky-server -- [--no-build]
import { parseArgs } from 'node:util';
import { buildIfNeeded, stopWithNpm } from '../../scripts/checkout.js';
import { SECOND } from '../../src/domain/time/durations.ts';
import { runAndCleanUp } from '../../src/server/infra/cleanup.ts';
import { checkAccounts } from './check-accounts.ts';
import { checkFaults } from './check-faults.ts';
import { checkInbox } from './check-inbox.ts';
import { checkPosts } from './check-posts.ts';
import { installServer, PDS_VERSION } from './install.ts';
import { startProduct } from './product.ts';
import { startServer } from './server.ts';

const { values: flags } = parseArgs({ options: { 'no-build': { type: 'boolean' } } });
if (!flags['no-build']) buildIfNeeded();
const packages = installServer();
const began = performance.now();
const counts = { passed: 0, failed: 0 };

// A signal ends the run at the next check, so that its folders are still deleted.
const interrupt = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());
stopWithNpm();

await runAndCleanUp(async (onStop) => {
  const server = await startServer(packages, onStop);
  const product = await startProduct(server, onStop);

  async function check(name: string, work: () => Promise<void>) {
    interrupt.signal.throwIfAborted();
    server.proxy.reset();
    try {
      await work();
      counts.passed += 1;
      console.log(`ok      ${name}`);
    } catch (error) {
      counts.failed += 1;
      console.log(`FAILED  ${name}`);
      console.error(error.stack.replace(/^/gm, '        '));
    }
  }
  // The checks of accounts come last, because they move the clock by days.
  for (const group of [checkPosts, checkFaults, checkInbox, checkAccounts])
    await group({ server, product, check });
});

const seconds = Math.round((performance.now() - began) / SECOND);
console.log(`\n${counts.passed} passed and ${counts.failed} failed on PDS ${PDS_VERSION}, in ${seconds} s.`);
if (counts.failed > 0) process.exitCode = 1;
