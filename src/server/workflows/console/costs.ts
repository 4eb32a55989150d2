import { and, count, eq, sql } from 'drizzle-orm';
import type { Caps, Costs } from '../../../contract/admin.ts';
import { PLANS, TIERS } from '../../../domain/plans.ts';
import {
  formatUsd,
  SPEND_ITEMS,
  SPEND_SERVICE_NAMES,
  SPEND_SERVICES,
  toMicros,
  toUsd,
} from '../../../domain/spend.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { spendCaps, spendEntries } from '../../features/billing/spend-tables.ts';
import { aiPrices } from '../../features/billing/spend.ts';
import { liftCostHolds } from '../../features/publishing/cost-holds.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { audit } from '../../features/support/audit.ts';
import type { Db } from '../../infra/db/database.ts';

/** A month's costs by kind, for one customer or for all. */
export async function costsOf(db: Db, month: string, userId?: string): Promise<Costs> {
  const rows = await db
    .select({
      item: spendEntries.item,
      count: count(),
      micros: sql`sum(${spendEntries.micros})`.mapWith(Number),
    })
    .from(spendEntries)
    .where(and(eq(spendEntries.month, month), userId ? eq(spendEntries.userId, userId) : undefined))
    .groupBy(spendEntries.item);
  return SPEND_ITEMS.map((item) => {
    const row = rows.find((one) => one.item === item);
    return { item, count: row?.count ?? 0, usd: toUsd(row?.micros ?? 0) };
  });
}

export async function readCaps(db: Db): Promise<Caps> {
  const none = () => ({ ai: null, x: null });
  const caps: Caps = { starter: none(), solo: none(), creator: none(), business: none() };
  for (const { tier, service, micros } of await db.select().from(spendCaps))
    caps[tier][service] = micros === null ? null : toUsd(micros);
  return caps;
}

/** The services that cost real money here, and on which some plan can spend without limit. */
export async function uncappedServices(services: Services) {
  const { db, config, networks } = services;
  if (config.BILLING === 'off') return [];
  const textModel = await textModelOf(services);
  const prices = aiPrices(config, textModel?.provider);
  const costsMoney = {
    ai: Boolean(
      (textModel && prices.input + prices.output > 0) || (config.IMAGE_MODEL && prices.picture > 0),
    ),
    x: networks.x.client?.sandbox === false,
  };
  const caps = Object.values(await readCaps(db));
  return SPEND_SERVICES.filter((service) => costsMoney[service] && caps.some((cap) => cap[service] === null));
}

export async function setCaps(outer: Services, operatorId: string, wanted: Caps): Promise<void> {
  await inTransaction(outer, async (services) => {
    const before = await readCaps(services.db);
    for (const tier of TIERS) {
      for (const service of SPEND_SERVICES) {
        const [from, to] = [before[tier][service], wanted[tier][service]];
        if (from === to) continue;
        const micros = to === null ? null : toMicros(to);
        await services.db
          .insert(spendCaps)
          .values({ tier, service, micros })
          .onConflictDoUpdate({ target: [spendCaps.tier, spendCaps.service], set: { micros } });
        const action = `Changed ${PLANS[tier].name}'s ${SPEND_SERVICE_NAMES[service]} cap from ${describe(from)} to ${describe(to)}`;
        await audit(services, { operatorId, action });
      }
    }
  });
  await liftCostHolds(outer);
}

const describe = (cap: number | null) => (cap === null ? 'none' : formatUsd(cap));
