import { expect, it } from 'vitest';
import { withCleanup } from '../../src/server/infra/cleanup.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { openPool } from '../../src/server/infra/db/database.ts';
import { knownMigrations, migrateDatabase } from '../../src/server/infra/db/migrate.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newInstall } from '../support/install.ts';

it("keeps the first release's sessions in the workspace that they acted on", async ({ onTestFinished }) => {
  const install = await newInstall();
  const { pool, stop } = await withCleanup(async (onStop) => {
    onStop(install.remove);
    return { pool: await openPool(readConfig(install.env), createLog('silent'), onStop) };
  });
  onTestFinished(stop);
  await migrateDatabase(pool, knownMigrations().slice(0, 1));
  await pool.query(`
    insert into users (full_name, username, email, password_hash, company, role, created_at)
      select name, name, name, '', '', 'Other', now() from unnest(array['switched', 'stayed']) name;
    insert into workspaces (name, time_zone, created_at) values ('A', 'UTC', now()), ('B', 'UTC', now());
    insert into memberships (user_id, workspace_id, role, is_current)
      select users.id, workspaces.id, 'editor', username = 'switched' and name = 'B' from users, workspaces order by name;
    insert into sessions (user_id, token_hash, created_at, last_seen_at) select id, username, now(), now() from users`);
  await migrateDatabase(pool);

  const { rows } = await pool.query(
    'select token_hash, name from sessions join workspaces on workspaces.id = current_workspace_id order by 1',
  );
  expect(rows.map(Object.values)).toEqual([
    ['stayed', 'A'],
    ['switched', 'B'],
  ]);
});
