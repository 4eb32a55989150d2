// How fast PostgreSQL serves a month of 1,000 posts, in a workspace that has 100,000.
import { Agent, get } from 'node:http';
import pg from 'pg';
import { addDays } from '../src/domain/time/dates.ts';
import { SECOND } from '../src/domain/time/durations.ts';
import { photo } from '../tests/support/pictures.ts';
import { p95, type Report } from './support/figure.ts';
import { withSite } from './support/site.ts';
import { cpuOf } from './support/usage.ts';

const POSTS = 100_000;
const IN_MONTH = 1000;
const MONTH = { from: '2030-01-01', days: 31 };
const LEAST_A_SECOND = 250;
const CONNECTIONS = 8;
const WARM_UP = 3 * SECOND;
const MEASURED = 10 * SECOND;

export function run(report: Report) {
  return withSite('PostgreSQL', async (site) => {
    const settings = { BILLING: 'on' };
    const [, server] = await Promise.all([site.start(['sandbox']), site.start(['serve'], { settings })]);
    const user = await site.newUser();
    await user.connect('Facebook');
    await fill(site.postgres.url, (await user.upload('jars.jpg', await photo())).id);
    const { posts } = await user.call('GET /api/calendar', { query: MONTH });
    if (posts.length !== IN_MONTH) throw new Error(`The month has ${posts.length} posts, not ${IN_MONTH}.`);

    const month = (back: number) =>
      `${site.origin}/api/calendar?from=${addDays(MONTH.from, -back * MONTH.days)}&days=${MONTH.days}`;
    const cases = [
      { name: 'A month of 1,000 posts, among 100,000', urls: [month(0)] },
      // More months in turn than the server keeps, so that each is read anew, as after a change.
      { name: 'Another such month each time', urls: Array.from({ length: 90 }, (_, back) => month(back)) },
    ];
    const pids = Object.entries({ server: server.pid, database: site.postgres.pid() });
    for (const { name, urls } of cases) {
      const nextUrl = inTurn(urls);
      await load(nextUrl, user.token, WARM_UP);
      const before = pids.map(([, pid]) => cpuOf(pid));
      const { times, perSecond } = await load(nextUrl, user.token, MEASURED);
      report({ name, value: perSecond, unit: '/s', atLeast: LEAST_A_SECOND });
      report({ name: `  an answer at p95, ${CONNECTIONS} at a time`, value: p95(times), unit: 'ms' });
      for (const [index, [part, pid]] of pids.entries())
        report({
          name: `  processor time an answer, ${part}`,
          value: (cpuOf(pid) - before[index]) / times.length,
          unit: 'ms',
        });
    }
  });
}

function inTurn(urls: string[]) {
  let turn = 0;
  return () => urls[turn++ % urls.length];
}

/** Evenly spaced, back from the month's end. Every other post has a picture. */
async function fill(url: string, mediaId: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    // Skips the checks of foreign keys, to save time.
    await client.query('set session_replication_role = replica');
    await client.query(
      `with wanted as (
        select gen_random_uuid() as post_id, n, channels.*,
          timestamptz '2030-02-01 00:00+03' - n * interval '744 hours' / ${IN_MONTH} as at
        from channels, generate_series(1, ${POSTS}) n
      ), saved as (
        insert into posts (id, workspace_id, text, type, scheduled_at, created_at, cover_id)
        select post_id, workspace_id, repeat('Fresh honey, jar ' || n || '. ', 10), 'promotional', at, now(),
          case when n % 2 = 0 then $1::uuid end
        from wanted
      ), attached as (
        insert into post_media (post_id, position, media_id) select post_id, 0, $1 from wanted where n % 2 = 0
      )
      insert into deliveries (workspace_id, post_id, network, channel_id, sandbox, state, scheduled_at, due_at)
      select workspace_id, post_id, network, id, true, case when at > now() then 'scheduled' else 'published' end,
        at, case when at > now() then at end
      from wanted`,
      [mediaId],
    );
    await client.query('vacuum analyze');
    await client.query('checkpoint');
  } finally {
    await client.end();
  }
}

async function load(nextUrl: () => string, token: string, duration: number) {
  const agent = new Agent({ keepAlive: true });
  const ask = () =>
    new Promise((resolve, reject) => {
      get(nextUrl(), { agent, headers: { authorization: `Bearer ${token}` } }, (answer) => {
        if (answer.statusCode === 200) answer.on('end', resolve).on('error', reject).resume();
        else reject(new Error(`The calendar answered ${answer.statusCode}.`));
      }).on('error', reject);
    });

  const times: number[] = [];
  const start = performance.now();
  async function keepAsking() {
    for (let sent = start; sent < start + duration; sent = performance.now()) {
      await ask();
      times.push(performance.now() - sent);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking)).finally(() => agent.destroy());
  return { times, perSecond: times.length / ((performance.now() - start) / SECOND) };
}
