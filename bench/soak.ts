// An hour of mixed use of one embedded server: do its memory and its data folder stay bounded? Linux only.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../src/domain/time/durations.ts';
import { PASSWORD } from '../tests/support/client.ts';
import { photo } from '../tests/support/pictures.ts';
import { median, type Report } from './support/figure.ts';
import { withSite } from './support/site.ts';
import { memoryOf } from './support/usage.ts';

const PERIODS = 6;
const PERIOD = 10 * MINUTE;
const ROUND = 2 * SECOND;
const USERS = 5;
const MOST_GROWTH = 1.15;

export function run(report: Report) {
  return withSite('embedded', async (site) => {
    await site.start(['sandbox']);
    await site.sandbox.send('quotas', { lifted: true });
    const { pid } = await site.start(['serve']);
    const users = [];
    while (users.length < USERS) {
      users.push(await site.newUser());
      await users.at(-1).connect('Facebook');
    }

    const memory = [];
    let rounds = 0;
    for (let period = 1; period <= PERIODS; period++) {
      const samples = [];
      for (const end = Date.now() + PERIOD; Date.now() < end; rounds++) {
        await Promise.all([useOnce(users[rounds % USERS], rounds), sleep(ROUND)]);
        samples.push(memoryOf(pid, 'VmRSS'));
      }
      memory.push(median(samples));
      const name = `To minute ${(period * PERIOD) / MINUTE}, ${rounds} posts:`;
      report({ name: `${name} median memory`, value: memory.at(-1), unit: 'MB' });
      for (const folder of ['database', 'media', 'tmp'])
        report({ name: `${name} ${folder}/`, value: megabytesIn(join(site.folder, folder)), unit: 'MB' });
    }
    const growth = memory.at(-1) / memory[1];
    report({
      name: 'Memory at the end, against the second period',
      value: growth,
      unit: 'x',
      atMost: MOST_GROWTH,
    });
  });
}

/** Every round publishes a post and reads three screens. Some also log in, upload or generate. */
async function useOnce(user, round: number) {
  await user.save({
    platform: 'Facebook',
    text: `Fresh honey, batch ${round}`,
    scheduledTime: new Date().toISOString(),
  });
  for (const key of ['GET /api/posts/scheduled', 'GET /api/media', 'GET /api/dashboard/posts-summary'])
    await user.call(key);
  if (round % 16 === 0) {
    await user.call('POST /api/auth/login', { body: { emailOrUsername: user.username, password: PASSWORD } });
    const { id } = await user.upload('hive.jpg', await photo());
    await user.call('DELETE /api/media/:id', { params: { id } });
  }
  if (round % 61 === 0)
    await user.call('POST /api/generate-posts', {
      body: { instruction: `Honey, KES ${500 + round}`, platforms: ['Facebook'], postsPerDay: 1, days: 3 },
    });
}

function megabytesIn(folder: string): number {
  const sizes = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1024 ** 2;
}
