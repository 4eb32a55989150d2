// The peak memory of a new embedded install, as it first starts and as the costliest pictures arrive at once. Linux only.
import { writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../src/domain/time/durations.ts';
import { picture } from '../tests/support/pictures.ts';
import type { Report } from './support/figure.ts';
import { withSite } from './support/site.ts';
import { watchMemory } from './support/usage.ts';

// A cgroup's folder, to run the server under its memory cap.
const { CGROUP } = process.env;
const CLEAR = { r: 200, g: 100, b: 50, alpha: 0.5 };
const solid = (width: number, height: number) => picture(width, height).removeAlpha();
const turned = (width: number, height: number) =>
  solid(width, height).withMetadata({ orientation: 6 }).jpeg();

/** Each of those that are decoded whole is about the largest that is taken. */
const CASES: [name: string, copies: number, make: () => Promise<Buffer>][] = [
  ['JPEGs of 48 megapixels', 3, () => turned(8000, 6000).toBuffer()],
  ['JPEGs of 100', 4, () => turned(10_000, 10_000).toBuffer()],
  ['WebPs of 100', 2, () => solid(10_000, 10_000).webp({ effort: 0 }).toBuffer()],
  ['transparent PNGs of 100', 2, () => picture(10_000, 10_000, CLEAR).png().toBuffer()],
  ['HEICs of 48', 2, () => readFile(new URL('support/48-megapixels.heic', import.meta.url))],
  ['progressive JPEGs of 50', 2, () => solid(8160, 6120).jpeg({ progressive: true }).toBuffer()],
  ['interlaced PNGs of 49', 2, () => picture(7000, 7000, CLEAR).png({ progressive: true }).toBuffer()],
  ['transparent WebPs of 25', 2, () => picture(5000, 5000, CLEAR).webp({ effort: 0 }).toBuffer()],
  ['AVIFs of 12', 2, () => solid(4032, 3024).avif({ effort: 0 }).toBuffer()],
  ['GIFs of 12', 2, () => solid(4032, 3024).gif({ effort: 1 }).toBuffer()],
  ['JPEGs of 5', 40, () => turned(2560, 1920).toBuffer()],
];

export async function run(report: Report) {
  const files: Buffer[] = [];
  for (const [, , make] of CASES) files.push(await make());
  await withSite('embedded', async (site) => {
    await site.start(['sandbox']);
    let firstPeak: () => number;
    const { pid } = await site.start(['serve'], {
      onSpawn(own) {
        if (CGROUP) writeFileSync(`${CGROUP}/cgroup.procs`, String(own));
        firstPeak = watchMemory(own);
      },
    });
    report({ name: 'The first start', value: firstPeak(), unit: 'MB', atMost: 600 });
    const users = [];
    while (users.length < 4) users.push(await site.newUser());
    for (const user of users) await user.connect('Facebook');

    async function measure(name: string, work: () => Promise<unknown>) {
      // Resets the kernel's record of the peak.
      await writeFile(`/proc/${pid}/clear_refs`, '5');
      const peak = watchMemory(pid);
      let value: number;
      await work().finally(() => (value = peak()));
      report({ name, value, unit: 'MB', atMost: 700 });
    }
    for (const [index, [name, copies]] of CASES.entries()) {
      const file = files[index];
      const uploads = () =>
        Array.from({ length: copies }, (_, at) => users[at % users.length].upload('a', file));
      await measure(`${copies} ${name}`, () => Promise.all(uploads()));
    }

    await measure('One of each, all published, while posts are written', async () => {
      await Promise.all(
        files.map(async (file, at) => {
          const user = users[at % users.length];
          const body = { instruction: `honey 500g at ${500 + at} call us`, platforms: ['Facebook'], days: 3 };
          const [{ id }] = await Promise.all([
            user.upload('honey', file),
            user.call('POST /api/generate-posts', { body }),
          ]);
          await user.save({
            platform: 'Facebook',
            text: `Honey ${at}`,
            media: [id],
            scheduledTime: new Date().toISOString(),
          });
        }),
      );
      for (const end = Date.now() + MINUTE; Date.now() < end && (await site.countBusy()) > 0;)
        await sleep(SECOND);
    });
    if (!CGROUP) return;
    const kills = /oom_kill (\d+)/.exec(await readFile(`${CGROUP}/memory.events`, 'utf8'))?.[1];
    report({ name: 'Processes killed at the cap', value: Number(kills), unit: '', atMost: 0 });
  });
}
