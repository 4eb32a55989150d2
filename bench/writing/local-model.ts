// The built-in model from cold, while another user's posts fall due. AI_MODEL is the path of a GGUF file.
import { setTimeout as sleep } from 'node:timers/promises';
import { after, SECOND } from '../../src/domain/time/durations.ts';
import { photo } from '../../tests/support/pictures.ts';
import type { Report } from '../support/figure.ts';
import { withSite } from '../support/site.ts';
import { followRun } from './follow-run.ts';

const INSTRUCTION = 'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800';
const LABELS = ['red heels', 'red heels', 'black loafers', 'black loafers', 'brown leather handbag'];
const DUE_AFTER_SECONDS = [2, 4, 7, 10, 14, 18, 22, 26];

export function run(report: Report) {
  const { AI_MODEL } = process.env;
  if (!AI_MODEL) throw new Error('Set AI_MODEL to the path of a GGUF file.');
  return withSite('embedded', async (site) => {
    await Promise.all([
      site.start(['sandbox']),
      site.start(['serve'], { settings: { AI_PROVIDER: 'local', AI_MODEL } }),
    ]);
    const [writer, other] = [await site.newUser(), await site.newUser()];
    await other.connect('Facebook');
    const photos = [];
    for (const name of LABELS)
      photos.push({ name, mediaId: (await writer.upload('photo.jpg', await photo())).id });
    const times = DUE_AFTER_SECONDS.map((seconds) => after(new Date(), seconds * SECOND));
    for (const time of times)
      await other.save({ platform: 'Facebook', text: `Due at ${time.toISOString()}`, scheduledTime: time });

    const { first, last } = await followRun(writer, { instruction: INSTRUCTION, photos, plan: 'week' }, 7);
    report({ name: 'The first post, with loading the model', value: first, unit: 's', atMost: 25 });
    report({ name: 'A week on three networks', value: last, unit: 's', atMost: 240 });

    await sleep(Math.max(0, Math.max(...times.map(Number)) + 2 * SECOND - Date.now()));
    const lateness = (await other.posts()).map(
      ({ scheduledTime, deliveries }) => Date.parse(deliveries[0].publishedAt) - Date.parse(scheduledTime),
    );
    report({
      name: `Another user's ${times.length} posts meanwhile, worst lateness`,
      value: Math.max(...lateness) / SECOND,
      unit: 's',
      atMost: 0.5,
    });
  });
}
