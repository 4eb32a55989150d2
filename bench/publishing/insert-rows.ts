import pg from 'pg';
import type { Schedule } from './rig.ts';

const FINISHED_PER_CHANNEL = 1000;
const LEAD_PER_POST = 0.25;

/** Writes the rows that saving would, since the API would take minutes. Statistics are left stale, as a real burst finds them. */
export function insertInto(url: string, lead = 500): Schedule {
  return async (label, count) => {
    const due = new Date(Date.now() + lead + count * LEAD_PER_POST);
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
export async function addHistory(url: string) {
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
