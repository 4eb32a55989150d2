import { beforeAll, expect, it } from 'vitest';
import { renewalOf } from '../../src/server/features/billing/subscription.ts';
import { listProducts } from '../../src/server/features/products/products.ts';
import { withCleanup } from '../../src/server/infra/cleanup.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { openPool, typedDb } from '../../src/server/infra/db/database.ts';
import { knownMigrations, migrateDatabase } from '../../src/server/infra/db/migrate.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newInstall } from '../support/install.ts';

const listOf = (...pairs: string[][]) => pairs.map(([name, price]) => ({ name, price }));

let pool;
let config;
let workspaces: string[];
let subscriberId: string;

// Making a database is slow, so one holds the first release's rows for every test here.
beforeAll(async () => {
  const install = await newInstall();
  config = readConfig(install.env);
  const opened = await withCleanup(async (onStop) => {
    onStop(install.remove);
    return { pool: await openPool(config, createLog('silent'), onStop) };
  });
  pool = opened.pool;
  await migrateDatabase(pool, knownMigrations().slice(0, 1));
  await addSessions();
  await addBrandsAndSubscriber();
  await migrateDatabase(pool);
  return opened.stop;
});

async function addSessions() {
  await pool.query(`
    insert into users (full_name, username, email, password_hash, company, role, created_at)
      select name, name, name, '', '', 'Other', now() from unnest(array['switched', 'stayed']) name;
    insert into workspaces (name, time_zone, created_at) values ('A', 'UTC', now()), ('B', 'UTC', now());
    insert into memberships (user_id, workspace_id, role, is_current)
      select users.id, workspaces.id, 'editor', username = 'switched' and name = 'B' from users, workspaces order by name;
    insert into sessions (user_id, token_hash, created_at, last_seen_at) select id, username, now(), now() from users`);
}

async function addBrandsAndSubscriber() {
  workspaces = [
    await workspaceWith({
      name: 'Bakery',
      products: listOf(
        ['Scone', ''],
        ['Cake', '900'],
        ['Cake (2)', '1,500'],
        ['cake', '900'],
        ['CA KE', '2,200'],
        ['scone', '40'],
        ['Cake', ''],
        ['Bun', '20'],
      ),
    }),
    await workspaceWith({ products: listOf(['Cake', '700']) }),
    await workspaceWith({ name: 'No products' }),
  ];
  const { rows } = await pool.query(
    `with payer as (
       insert into users (full_name, username, email, password_hash, company, role, created_at)
       values ('Payer', 'payer', 'payer@example.com', '', '', 'Other', now()) returning id
     ), paid as (
       insert into payments (user_id, payer_name, payer_email, tier, billing, amount, method, sandbox, status, card_label, created_at, heard_at)
       select id, 'Payer', 'payer@example.com', 'solo', 'monthly', 750, 'card', false, 'paid', 'Visa ending 4081', now(), now()
       from payer returning id, user_id
     )
     insert into subscriptions (user_id, renews_payment_id, sealed_card) select user_id, id, 'sealed' from paid returning user_id`,
  );
  subscriberId = rows[0].user_id;
}

async function workspaceWith(profile: object): Promise<string> {
  const { rows } = await pool.query(
    `with made as (insert into workspaces (name, time_zone, created_at) values ('Duka', 'UTC', now()) returning id)
       insert into brand_profiles select id, $1, now() from made returning workspace_id`,
    [JSON.stringify(profile)],
  );
  return rows[0].workspace_id;
}

it("keeps the first release's sessions in the workspace that they acted on", async () => {
  const { rows } = await pool.query(
    'select token_hash, name from sessions join workspaces on workspaces.id = current_workspace_id order by 1',
  );
  expect(rows.map(Object.values)).toEqual([
    ['stayed', 'A'],
    ['switched', 'B'],
  ]);
});

it("keeps the first release's card renewals", async () => {
  const services: any = { db: typedDb(pool), config };
  expect(await renewalOf(services, subscriberId)).toMatchObject({
    amount: 750,
    cardLabel: 'Visa ending 4081',
    sealedCard: 'sealed',
  });
});

it("moves the first release's brand products to rows, in order and with every price", async () => {
  expect(await Promise.all(workspaces.map((id) => listProducts(typedDb(pool), id)))).toMatchObject([
    listOf(['Scone', '40'], ['Cake', '900'], ['Cake (2)', '1,500'], ['CA KE (3)', '2,200'], ['Bun', '20']),
    listOf(['Cake', '700']),
    [],
  ]);
  const { rows } = await pool.query("select profile from brand_profiles order by profile->>'name'");
  expect(rows.map(({ profile }) => profile)).toEqual([{ name: 'Bakery' }, { name: 'No products' }, {}]);
});
