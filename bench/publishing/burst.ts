// How late a lone post is, and how long 500 take, when they are saved through the API.
import { median, type Report } from '../support/figure.ts';
import { DATABASES, withSite } from '../support/site.ts';
import { openRig, type Rig, type Schedule } from './rig.ts';

const LONE_POSTS = 10;
const BURST = 500;
const BURST_TARGET = 1.5;
// How far ahead a batch is scheduled, so that it is all saved in time.
const LEAD = { fixed: 500, perPost: 50 };

export async function run(report: Report) {
  for (const database of DATABASES) {
    await withSite(database, async (site) => {
      const rig = await openRig(site);
      const lateness: number[] = [];
      while (lateness.length < LONE_POSTS) lateness.push((await rig.send(1, saveWith(rig))).lastLive);
      report({ name: `${database}: a lone post, median lateness`, value: median(lateness), unit: 's' });
      report({
        name: `${database}: a lone post, worst lateness`,
        value: Math.max(...lateness),
        unit: 's',
        atMost: 0.5,
      });

      const { allRecorded, cpu } = await rig.send(BURST, saveWith(rig));
      report({
        name: `${database}: ${BURST} posts`,
        value: allRecorded,
        unit: 's',
        atMost: BURST_TARGET,
      });
      report({ name: `${database}: processor time a post`, value: cpu.server + cpu.database, unit: 'ms' });
    });
  }
}

function saveWith({ channels }: Rig): Schedule {
  return async (label, count) => {
    const due = new Date(Date.now() + LEAD.fixed + count * LEAD.perPost);
    for (const [index, { user, id }] of channels.slice(0, count).entries())
      await user.save({ channelIds: [id], text: `${label} jar ${index}`, scheduledTime: due.toISOString() });
    return due;
  };
}
