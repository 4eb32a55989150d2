// How long 10,000 posts take on PostgreSQL, and whether a post costs more in a larger backlog or a fuller table.
import pg from 'pg';
import type { Report } from '../support/figure.ts';
import { withSite } from '../support/site.ts';
import { openRig, type Schedule } from './rig.ts';

const LATENCY = 200;
const TARGET = 45;
// "Flat" allows for the noise between two runs.
const FLAT = 1.25;
const FINISHED_PER_CHANNEL = 1000;
const LEAD = { fixed: 500, perPost: 0.25 };

export function run(report: Report) {
  return withSite('PostgreSQL', async (site) => {
    const rig = await openRig(site);
    await site.sandbox.send('latency', { ms: LATENCY });
    const { url } = site.postgres;

    async function measure(name: string, count: number, atMost?: number): Promise<number> {
      const { allRecorded, cpu } = await rig.send(count, insertInto(url));
      report({ name, value: allRecorded, unit: 's', atMost });
      for (const [part, value] of Object.entries(cpu))
        report({ name: `  processor time a post, ${part}`, value, unit: 'ms' });
      return cpu.server + cpu.database;
    }

    // The first batch pays for compiling, which would flatter the later ones.
    await measure('1,000 posts, to warm up', 1000);
    const few = await measure('1,000 posts', 1000);
    const many = await measure('10,000 posts', 10_000, TARGET);
    report({ name: 'Cost a post, 10,000 against 1,000', value: many / few, unit: 'x', atMost: FLAT });
    await addHistory(url);
    const full = await measure('10,000 posts beside 1,000,000 finished', 10_000, TARGET);
    report({ name: 'Cost a post, full table against empty', value: full / many, unit: 'x', atMost: FLAT });
  });
}

/** Writes the rows that saving would, since the API would take minutes. Statistics are left stale, as a real burst finds them. */
function insertInto(url: string): Schedule {
  return async (label, count) => {
    const due = new Date(Date.now() + LEAD.fixed + count * LEAD.perPost);
    await query(
      url,
      `with wanted as (
        select gen_random_uuid() as post_id, channels.*, $1 || ' jar ' || row_number() over () as text
        from channels, generate_series(1, $2 / (select count(*) from channels))
      ), saved as (
        insert into posts (id, workspace_id, text, type, scheduled_at, created_at)
        select post_id, workspace_id, text, 'promotional', $3, now() from wanted
      )
      insert into deliveries (workspace_id, post_id, network, channel_id, sandbox, state, scheduled_at, due_at)
      select workspace_id, post_id, network, id, true, 'scheduled', $3, $3 from wanted`,
      [label, count, due],
    );
    return due;
  };
}

/** Each old post went to all of its workspace's accounts, too long ago for its figures to be read still. */
async function addHistory(url: string) {
  await query(
    url,
    `set session_replication_role = replica; -- Skips the checks of foreign keys, to save a minute.
    with saved as (
      insert into posts (workspace_id, text, type, scheduled_at, created_at)
      select workspaces.id, 'Old post ' || n, 'promotional', at, at
      from workspaces, generate_series(1, ${FINISHED_PER_CHANNEL}) n,
        lateral (select now() - interval '60 days' - n * interval '12 hours' as at) times
      returning id, workspace_id, scheduled_at
    )
    insert into deliveries (workspace_id, post_id, network, channel_id, sandbox, state, attempts, scheduled_at, published_at, remote_id)
    select workspace_id, saved.id, network, channels.id, true, 'published', 1, scheduled_at, scheduled_at, 'old-' || row_number() over ()
    from saved join channels using (workspace_id)`,
  );
  // A table that had grown for years would have had both.
  await query(url, 'vacuum analyze');
  await query(url, 'checkpoint');
}

async function query(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text, values).finally(() => client.end());
}
