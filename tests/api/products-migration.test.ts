import { expect, it } from 'vitest';
import { renewalOf } from '../../src/server/features/billing/subscription.ts';
import { listProducts } from '../../src/server/features/products/products.ts';
import { withCleanup } from '../../src/server/infra/cleanup.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { openPool, typedDb } from '../../src/server/infra/db/database.ts';
import { knownMigrations, migrateDatabase } from '../../src/server/infra/db/migrate.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newInstall } from '../support/install.ts';

const listOf = (...pairs: string[][]) => pairs.map(([name, price]) => ({ name, price }));

it("moves the first release's brand products to rows, in order and with every price, and keeps its card renewals", async ({
  onTestFinished,
}) => {
  const install = await newInstall();
  const { pool, stop } = await withCleanup(async (onStop) => {
    onStop(install.remove);
    return { pool: await openPool(readConfig(install.env), createLog('silent'), onStop) };
  });
  onTestFinished(stop);
  await migrateDatabase(pool, knownMigrations().slice(0, 1));

  async function workspaceWith(profile: object): Promise<string> {
    const { rows } = await pool.query(
      `with made as (insert into workspaces (name, time_zone, created_at) values ('Duka', 'UTC', now()) returning id)
       insert into brand_profiles select id, $1, now() from made returning workspace_id`,
      [JSON.stringify(profile)],
    );
    return rows[0].workspace_id;
  }
  const workspaces = [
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
  const { rows: subscribers } = await pool.query(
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
  await migrateDatabase(pool);

  const services: any = { db: typedDb(pool), config: readConfig(install.env) };
  expect(await renewalOf(services, subscribers[0].user_id)).toMatchObject({
    amount: 750,
    cardLabel: 'Visa ending 4081',
    sealedCard: 'sealed',
  });

  expect(await Promise.all(workspaces.map((id) => listProducts(typedDb(pool), id)))).toMatchObject([
    listOf(['Scone', '40'], ['Cake', '900'], ['Cake (2)', '1,500'], ['CA KE (3)', '2,200'], ['Bun', '20']),
    listOf(['Cake', '700']),
    [],
  ]);
  const { rows } = await pool.query("select profile from brand_profiles order by profile->>'name'");
  expect(rows.map(({ profile }) => profile)).toEqual([{ name: 'Bakery' }, { name: 'No products' }, {}]);
});
