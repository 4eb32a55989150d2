import { and, count, eq, sql } from 'drizzle-orm';
import type { CapChanges, Costs } from '../../../contract/admin.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import {
  CAP_HOLDERS,
  formatUsd,
  SPEND_ITEMS,
  SPEND_SERVICES,
  spendServiceName,
  toMicros,
  toUsd,
  type SpendService,
} from '../../../domain/billing/spend.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { capsOf, spentThisMonth, storeCap } from '../../features/billing/budget.ts';
import { spendEntries } from '../../features/billing/spend-tables.ts';
import { aiPrices, spendMonth } from '../../features/billing/spend.ts';
import { audit } from '../../features/identity/operators/audit.ts';
import { mailOperators } from '../../features/identity/operators/operators.ts';
import { auditEntries } from '../../features/identity/operators/tables.ts';
import { mailLink } from '../../features/mail/mail.ts';
import { liftCostHolds } from '../../features/publishing/cost-holds.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockName } from '../../infra/db/lock-name.ts';

const WARNING_SHARE = 0.8;

/** The month's spending, with the caps and prices that apply to it. */
export async function viewCosts(services: Services, month: string | undefined) {
  const { db, clock, config, networks } = services;
  return {
    costs: await costsOf(db, month ?? spendMonth(clock())),
    caps: await capsOf(services),
    aiPrices: aiPrices(config, (await textModelOf(services))?.provider),
    xSimulated: networks.x.client?.sandbox ?? false,
    capsApply: config.BILLING === 'on',
  };
}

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

/** The services that cost real money here, and on which someone can spend without limit. */
export async function uncappedServices(services: Services) {
  const { config, networks } = services;
  const textModel = await textModelOf(services);
  const prices = aiPrices(config, textModel?.provider);
  const aiCostsMoney = Boolean(
    (textModel && prices.input + prices.output > 0) || (config.IMAGE_MODEL && prices.picture > 0),
  );
  const costsMoney = (service: SpendService) =>
    service === 'ai' ? aiCostsMoney : networks[service].client?.sandbox === false;
  const caps = await capsOf(services);
  const holders = config.BILLING === 'on' ? CAP_HOLDERS : (['site'] as const);
  return SPEND_SERVICES.filter(
    (service) => costsMoney(service) && holders.some((one) => caps[one][service] === null),
  );
}

/** A sentence for each service whose cap for the whole site is reached, or nearly. */
export async function siteCapWarnings(services: Services): Promise<string[]> {
  const { site } = await capsOf(services);
  const warnings = [];
  for (const service of SPEND_SERVICES) {
    const cap = site[service];
    const share = cap ? toUsd(await spentThisMonth(services, service)) / cap : 0;
    if (!cap || share < WARNING_SHARE) continue;
    const which = `the site's ${spendServiceName(service)} cap of ${formatUsd(cap)} for ${spendMonth(services.clock())}`;
    warnings.push(`Customers have used ${share < 1 ? 'most' : 'all'} of ${which}`);
  }
  return warnings;
}

/**
 * Mails the operator when the site's cap is near, since it stops paying customers too. The audit trail
 * prevents a second mail.
 */
export async function warnOfSiteCaps(outer: Services): Promise<void> {
  for (const action of await siteCapWarnings(outer)) {
    await inTransaction(outer, async (services) => {
      await lockName(services.db, 'site-caps');
      if ((await services.db.$count(auditEntries, eq(auditEntries.action, action))) > 0) return;
      await audit(services, { operatorId: null, action });
      await mailOperators(services, {
        subject: action,
        text: `At the cap, that service stops for every customer until the 1st. Raise it at ${mailLink(services, '/admin?tab=costs')}`,
      });
    });
  }
}

export async function setCaps(outer: Services, operatorId: string, wanted: CapChanges): Promise<void> {
  await inTransaction(outer, async (services) => {
    const before = await capsOf(services);
    for (const tier of CAP_HOLDERS) {
      for (const service of SPEND_SERVICES) {
        const [from, to] = [before[tier][service], wanted[tier]?.[service]];
        if (to === undefined || from === to) continue;
        const micros = to === null ? null : toMicros(to);
        await storeCap(services.db, { tier, service, micros });
        const action = `Changed ${tier === 'site' ? 'the site' : PLANS[tier].name}'s ${spendServiceName(service)} cap from ${describe(from)} to ${describe(to)}`;
        await audit(services, { operatorId, action });
      }
    }
  });
  await liftCostHolds(outer);
}

const describe = (cap: number | null) => (cap === null ? 'none' : formatUsd(cap));
