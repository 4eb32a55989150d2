import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { after, SECOND } from '../../src/domain/time/durations.ts';
import type { Site } from '../support/site.ts';
import { sharedClock } from './clock.js';
import { isReplySettled, isSettled, type Claim } from './judge.ts';
import { newOwner, type Owner } from './owners.ts';

export interface Plan {
  seed: string;
  owners: number;
  postsEach: number;
  repliesEach: number;
  maxKills: number;
  /** How many times as fast as real time the processes' clock runs. */
  speed: number;
  /** Real milliseconds from one restart to the next kill, at least. */
  killGap: number;
  /** Real milliseconds over which the posts fall due. */
  spread: number;
  /** Real milliseconds after which whatever is unsettled counts as lost. */
  patience: number;
}

const FAULT_RATE = 0.2;
// Keeps calls open for long enough that kills land inside them.
const LATENCY = 100;
const WORKERS = 3;
// By the fast clock the machine is that much slower. With many calls open on each network, they would time out unread.
const SLOTS = '4';
const IDLE_SKIP = 30 * SECOND;
const main = join(import.meta.dirname, 'process.js');

/** Schedules the posts, lets the faults and kills loose until all have settled, and gathers the evidence. */
export async function runChaos(site: Site, plan: Plan) {
  const { sandbox, postgres } = site;
  const clock = sharedClock(site.folder);
  clock.create(plan.speed);
  const start = (...args: string[]) =>
    site.start(args, { main, settings: { PUBLISH_CONCURRENCY: SLOTS, LATE_HOLD_HOURS: '48' } });
  // The embedded database lives in the server's process, so there every kill is a database crash too.
  const startWorker = () => start(postgres ? 'worker' : 'serve');
  const startWeb = () => start('serve', '--no-worker');
  const [, web] = await Promise.all([start('sandbox'), postgres && startWeb()]);
  const workers = await Promise.all(Array.from({ length: postgres ? WORKERS : 1 }, startWorker));
  const victims = workers.map((running) => ({ running, restart: startWorker }));
  // A reply's first call is made by the web process.
  if (web) victims.splice(1, 0, { running: web, restart: startWeb });

  await sandbox.send('quotas', { lifted: true });
  await sandbox.send('visitors', { enabled: false });
  const owners = await scheduleAll(site, plan, clock.now());
  await sandbox.send('faults', { seed: plan.seed, rate: FAULT_RATE });
  await sandbox.send('latency', { ms: LATENCY });
  clock.start();
  const deadline = Date.now() + plan.patience;
  const calmAt = Date.now() + plan.spread;
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const pause = (ms: number) => sleep(ms, true, { signal: over.signal }).catch(() => false);
  const answering = new Set(owners);
  const tally = { kills: 0, reconnects: 0 };

  async function killWorkers() {
    const random = seeded(`${plan.seed}/kills`);
    while (await pause((1 + random()) * plan.killGap)) {
      if (tally.kills === plan.maxKills) continue;
      const victim = victims[tally.kills++ % victims.length];
      const { code, output } = await victim.running.stop('SIGKILL');
      if (code !== null) throw new Error(`A process had died by itself:\n${output.slice(-4000)}`);
      // One that starts while the database is down gives up, and a supervisor would start it again.
      victim.running = await victim.restart().catch(() => databaseRestarted.then(victim.restart));
    }
  }

  async function skipIdleTime() {
    // Replies wait for a schedule that keeps real time, so skipping would run out their hours.
    while (await pause(100))
      if (answering.size === 0 && (await site.countBusy().catch(whileDown)) === 0) clock.skip(IDLE_SKIP);
  }

  async function answerVisitors() {
    const gap = plan.spread / plan.repliesEach;
    await Promise.all(
      owners.map(async ({ inbox }) => {
        while (await pause(Date.now() < calmAt ? gap : SECOND)) await inbox.answerNext().catch(whileDown);
      }),
    );
  }

  async function tendAccounts() {
    const waiting = new Set(owners);
    while (waiting.size > 0 && Date.now() < deadline && (await pause(SECOND))) {
      for (const owner of waiting) {
        tally.reconnects += (await owner.reconnect().catch(whileDown)) ?? 0;
        const claims = Date.now() > calmAt && (await owner.readClaims().catch(whileDown));
        const replies = claims && (await owner.inbox.readClaims().catch(whileDown));
        if (replies && replies.every(isReplySettled)) answering.delete(owner);
        if (claims && claims.every(isSettled) && !answering.has(owner)) waiting.delete(owner);
      }
    }
  }

  const databaseRestarted = sleep(plan.spread / 2).then(() => postgres?.crashAndRestart());
  const tasks = [killWorkers, skipIdleTime, answerVisitors, tendAccounts].map((task) =>
    task().finally(() => over.abort()),
  );
  await Promise.allSettled([...tasks, databaseRestarted]);
  await Promise.all([...tasks, databaseRestarted]);

  const claims: Claim[] = (await Promise.all(owners.map((owner) => owner.readClaims()))).flat();
  const replies = (await Promise.all(owners.map(({ inbox }) => inbox.readClaims()))).flat();
  const [posts, liveReplies, faults] = await Promise.all(
    ['posts', 'replies', 'faults'].map((name) => sandbox.send(name)),
  );
  // The sandbox counts refused replies with refused posts, and they excuse no post.
  const refusedReplies = owners.flatMap(({ inbox }) => inbox.refusals);
  const refusals = Object.fromEntries(
    NETWORKS.map((network) => [
      network,
      faults[network].refuse - refusedReplies.filter((one) => one === network).length,
    ]),
  );
  const record = posts.filter(({ elsewhere }) => !elsewhere);
  return { claims, record, replies, liveReplies, refusals, faults, ...tally };
}

async function scheduleAll(site: Site, plan: Plan, from: Date): Promise<Owner[]> {
  const random = seeded(`${plan.seed}/posts`);
  const owners: Owner[] = [];
  while (owners.length < plan.owners) {
    const owner = await newOwner(site, plan.repliesEach);
    owners.push(owner);
    for (let post = 1; post <= plan.postsEach; post += 1) {
      const time = after(from, Math.round(SECOND + random() * plan.spread * plan.speed));
      await owner.schedule(`Honey & wax 🍯 ${owners.length}-${post}`, time, random);
    }
  }
  return owners;
}

/** The server or its database may be down at any moment; the next turn asks again. */
function whileDown(): undefined {}

function seeded(seed: string): () => number {
  let draws = 0;
  return () => createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
