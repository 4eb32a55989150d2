// How long another user's call waits while the largest briefs and plans are read, laid out and written.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_INSTRUCTION_LENGTH } from '../../src/domain/planning/brief.ts';
import type { Report } from '../support/figure.ts';
import { withSite } from '../support/site.ts';
import { followRun, THREE_NETWORKS, type User } from './follow-run.ts';

const WRITES_FOR_MS = 8000;
const MENU = 'Beef Chicken Goat Fish Bean Liver Mutton Pork Lentil Prawn'
  .split(' ')
  .flatMap((meat) => 'stew curry fry pilau soup wrap'.split(' ').map((dish) => `${meat} ${dish}`))
  .map((dish, at) => `${dish} ${200 + at * 10}`);
const filled = (words: string) => words.repeat(MAX_INSTRUCTION_LENGTH).slice(0, MAX_INSTRUCTION_LENGTH);

export function run(report: Report) {
  return withSite('embedded', async (site) => {
    await site.start(['serve']);
    const [writer, other] = [await site.newUser(), await site.newUser()];
    async function measure(name: string, work: () => Promise<unknown>) {
      report({
        name: `${name}: longest wait`,
        value: await longestWait(other, work()),
        unit: 'ms',
        atMost: 200,
      });
    }

    await measure('The first brief after a start', () =>
      followRun(writer, { instruction: 'red heels 2500', plan: 'week' }, 7),
    );
    await measure('Six briefs of 2,000 awkward characters', async () => {
      for (const words of ['a ', '1,', 'shoes 500 ', 'tell them ', '😀 5 jan ', 'http://a.b/'])
        await writer.attempt('POST /api/generate-posts', {
          body: { instruction: filled(words), platforms: THREE_NETWORKS },
        });
    });
    await measure('30 dishes, 450 posts', () =>
      followRun(writer, { instruction: MENU.slice(0, 30).join(', '), postsPerDay: 5, days: 30 }),
    );
    await measure('60 dishes, a plan of 2,496 posts', async () => {
      const body = { instruction: MENU.join('\n'), platforms: ['Facebook'], postsPerDay: 8, days: 312 };
      const { id } = await writer.call('POST /api/runs', { body });
      await sleep(WRITES_FOR_MS);
      await writer.call('POST /api/runs/:id/cancel', { params: { id } });
    });
  });
}

async function longestWait(user: User, work: Promise<unknown>): Promise<number> {
  const state = { isDone: false };
  const done = work.finally(() => (state.isDone = true));
  let longest = 0;
  await Promise.all([
    done,
    (async () => {
      while (!state.isDone) {
        const started = performance.now();
        await user.call('GET /api/auth/profile');
        longest = Math.max(longest, performance.now() - started);
        await sleep(20);
      }
    })(),
  ]);
  return longest;
}
