import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import type { Site } from '../support/site.ts';
import { cpuOf } from '../support/usage.ts';

const WORKSPACES = 100;
const CHANNELS_EACH = 10;
// The two networks that take a post of text alone.
const TEXT_NETWORKS = ['x', 'facebook'];
const PATIENCE = 4 * MINUTE;
const POLL = 100;

export type Rig = Awaited<ReturnType<typeof openRig>>;
/** Stores `count` posts, whose texts begin with `label`, and gives the time at which all are due. */
export type Schedule = (label: string, count: number) => Promise<Date>;

/** One `chapisha serve` and the sandbox in its own process, with 1,000 accounts connected by consent. */
export async function openRig(site: Site) {
  const { sandbox, postgres } = site;
  const [simulator, server] = await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
  await sandbox.send('quotas', { lifted: true });
  const channels = await connectChannels(site);
  let rounds = 0;

  const cpu = () => ({
    server: cpuOf(server.pid),
    database: postgres ? cpuOf(postgres.pid()) : 0,
    sandbox: cpuOf(simulator.pid),
  });
  async function countCalls(): Promise<number> {
    const calls = await sandbox.send('calls');
    return TEXT_NETWORKS.reduce((sum, network) => sum + calls[network].publish, 0);
  }

  return {
    channels,

    /** Sends a batch, checks that each post is on its network exactly once, and gives the timings. */
    async send(count: number, schedule: Schedule) {
      const label = `Fresh honey, round ${++rounds}:`;
      const callsAtEnd = (await countCalls()) + count;
      const due = (await schedule(label, count)).getTime();
      if (Date.now() >= due)
        throw new Error('The posts fell due before all were stored. Is the machine busy?');
      await sleep(due - Date.now() - POLL);
      const before = cpu();
      // The sandbox is asked first, because the product's metrics cost it a walk of the backlog.
      while ((await countCalls()) < callsAtEnd || (await site.countBusy()) > 0) {
        if (Date.now() > due + PATIENCE) throw new Error('The posts did not all go out.');
        await sleep(POLL);
      }
      const [recordedAt, after] = [Date.now(), cpu()];

      const live = (await sandbox.send('posts')).filter(({ text }) => text.startsWith(label));
      if (live.length !== count || new Set(live.map(({ text }) => text)).size !== count)
        throw new Error(`${count} posts were due, but the sandbox holds ${live.length}, or some twice.`);
      const perPost = (part: string) => (after[part] - before[part]) / count;
      return {
        lastLive: (Date.parse(live.at(-1).publishedAt) - due) / SECOND,
        allRecorded: (recordedAt - due) / SECOND,
        cpu: { server: perPost('server'), database: perPost('database'), sandbox: perPost('sandbox') },
      };
    },
  };
}

/** Ordered so that any run of them spreads over the workspaces and both networks. */
async function connectChannels(site: Site) {
  const workspaces = [];
  while (workspaces.length < WORKSPACES) {
    const user = await site.newUser();
    const connect = (_: unknown, index: number) => user.connect(TEXT_NETWORKS[index % 2], 'new');
    await Promise.all(Array.from({ length: CHANNELS_EACH }, connect));
    const channels = await user.channels();
    if (channels.length !== CHANNELS_EACH) throw new Error('An account could not be connected.');
    const own = (network: string) => channels.filter((channel) => channel.network === network);
    workspaces.push(
      Array.from({ length: CHANNELS_EACH }, (_, index) => ({
        user,
        id: own(TEXT_NETWORKS[index % 2])[Math.floor(index / 2)].id,
      })),
    );
  }
  return Array.from({ length: CHANNELS_EACH }).flatMap((_, turn) =>
    workspaces.map((channels, index) => channels[(turn + index) % CHANNELS_EACH]),
  );
}
