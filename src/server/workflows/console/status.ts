import { and, count, eq, gt, inArray, isNotNull, lte, min, ne, sql } from 'drizzle-orm';
import type { Status } from '../../../contract/admin.ts';
import { NETWORK_NAMES, NETWORKS } from '../../../domain/networks/network.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { describeConnection } from '../../features/ai/overview.ts';
import { paymentAccounts } from '../../features/billing/accounts.ts';
import { currentPlansOfAll } from '../../features/billing/current-plan.ts';
import { spendMonth } from '../../features/billing/spend.ts';
import { payments } from '../../features/billing/tables.ts';
import { outgoingMail } from '../../features/mail/tables.ts';
import { deliveries } from '../../features/posts/tables.ts';
import type { Services } from '../../features/services.ts';
import { installation } from '../../infra/db/tables.ts';
import { workerIsUp } from '../../infra/health.ts';
import { siteCapWarnings, uncappedServices } from './costs.ts';
import { groupOf } from './customers.ts';
import { inMonth, needsChecking } from './payments.ts';

export async function readStatus(services: Services): Promise<Status> {
  const { db, clock } = services;
  const customers = { starter: 0, solo: 0, creator: 0, business: 0, trial: 0 };
  for (const currentPlan of (await currentPlansOfAll(services)).values())
    customers[groupOf(currentPlan)] += 1;

  const paid = await db
    .select({
      sandbox: payments.sandbox,
      total: sql`sum(${payments.amount} - ${payments.refundedCents} / 100)`.mapWith(Number),
    })
    .from(payments)
    .where(and(isNotNull(payments.paidAt), ne(payments.status, 'reversed'), inMonth(spendMonth(clock()))))
    .groupBy(payments.sandbox);
  const taken = (sandbox: boolean) => paid.find((row) => row.sandbox === sandbox)?.total ?? 0;

  return {
    services: await servicesOf(services),
    worker: await workerOf(services),
    customers,
    takings: { live: taken(false), sandbox: taken(true) },
    uncapped: await uncappedServices(services),
    capWarnings: await siteCapWarnings(services),
    paymentsToCheck: await db.$count(payments, needsChecking),
  };
}

/** Read from the settings: no service is called. It names settings, never their values. */
async function servicesOf(services: Services): Promise<Status['services']> {
  const { config, networks, mailer } = services;
  const ai = await describeConnection(services);
  const { mpesa, card } = paymentAccounts(services);
  const service = (name: string, account: { sandbox: boolean } | undefined, settings: string) =>
    account && !account.sandbox
      ? { name, mode: 'live' as const, note: '' }
      : { name, mode: account ? ('sandbox' as const) : ('off' as const), note: `Set ${settings}` };
  const liveIf = (setting: unknown) => (setting ? { sandbox: false } : undefined);

  return [
    ...NETWORKS.map((network) =>
      service(
        NETWORK_NAMES[network].short,
        networks[network].realClient ?? networks[network].client,
        networks[network].settings.join(' and '),
      ),
    ),
    service('M-Pesa', mpesa, 'the MPESA_ settings of a live Daraja app'),
    service('Cards', card, 'a live PAYSTACK_SECRET_KEY'),
    service('Email', mailer && { sandbox: !config.SMTP_URL }, 'SMTP_URL'),
    service(
      'AI writing',
      ai?.ready ? { sandbox: ai.simulated } : undefined,
      'it up under AI, or with AI_PROVIDER',
    ),
    service('AI pictures', liveIf(config.IMAGE_MODEL), 'IMAGE_MODEL; posters are drawn without it'),
    service('Support address', liveIf(config.SUPPORT_EMAIL), 'SUPPORT_EMAIL'),
    service('Community link', liveIf(config.COMMUNITY_URL), 'COMMUNITY_URL'),
  ];
}

async function workerOf({ db, clock }: Services): Promise<Status['worker']> {
  const now = clock();
  const seenAt = (await db.select().from(installation))[0]?.workerSeenAt ?? null;
  const [due] = await db
    .select({ count: count(), oldest: min(deliveries.dueAt) })
    .from(deliveries)
    .where(lte(deliveries.dueAt, now));
  const troubled = and(
    inArray(deliveries.state, ['failed', 'unconfirmed']),
    gt(deliveries.attemptStartedAt, after(now, -DAY)),
  );
  return {
    up: workerIsUp(seenAt, now),
    seenAt: seenAt?.toISOString() ?? null,
    due: due?.count ?? 0,
    oldestDueAt: due?.oldest?.toISOString() ?? null,
    needAttention: await db.$count(deliveries, troubled),
    mailWaiting: await db.$count(outgoingMail, eq(outgoingMail.state, 'waiting')),
    mailFailed: await db.$count(outgoingMail, eq(outgoingMail.state, 'failed')),
  };
}
