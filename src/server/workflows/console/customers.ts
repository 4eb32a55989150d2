import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type { Customer, CustomerFilter, PlanChange } from '../../../contract/admin.ts';
import type { Tier } from '../../../domain/billing/plans.ts';
import { toUsd, type SpendService } from '../../../domain/billing/spend.ts';
import { after, DAY, DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import {
  currentPlanOf,
  currentPlansOfAll,
  describeCurrentPlan,
  toPeriodViews,
  type CurrentPlan,
} from '../../features/billing/current-plan.ts';
import { spendEntries } from '../../features/billing/spend-tables.ts';
import { spendMonth } from '../../features/billing/spend.ts';
import { grantPlan, renewalOf, withSubscriptionLock } from '../../features/billing/subscription.ts';
import { tellSubscriber } from '../../features/billing/tell.ts';
import { mustConfirmEmail, vouchFor } from '../../features/identity/email-state.ts';
import { audit } from '../../features/identity/operators/audit.ts';
import { users } from '../../features/identity/tables.ts';
import { applyPlanChange } from '../../features/plan-limits/apply-plan-changes.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import { costsOf } from './costs.ts';
import { containing, readPage } from './lists.ts';
import { ownsShopLike, shopsOfCustomer } from './shops.ts';

const LONGEST_GRANT_YEARS = 5;

/** A trial is counted apart from the plan that it shows. */
export const groupOf = ({ tier, state }: CurrentPlan): Tier | 'trial' => (state === 'trial' ? 'trial' : tier);

export async function listCustomers(services: Services, filter: CustomerFilter) {
  const { search, plan, sort, page, month = spendMonth(services.clock()) } = filter;
  const matching = and(
    search
      ? or(
          containing(search, [users.fullName, users.username, users.email, users.company]),
          ownsShopLike(services.db, search),
        )
      : undefined,
    plan && (await onPlan(services, plan)),
  );
  const costliest = sort === 'cost' ? [desc(sql`coalesce(sum(${spendEntries.micros}), 0)`)] : [];
  const { rows, hasMore } = await readPage(page, (limit, offset) =>
    selectCustomers(services, month, matching)
      .orderBy(...costliest, desc(users.createdAt), users.id)
      .limit(limit)
      .offset(offset),
  );
  return { rows: await Promise.all(rows.map((row) => toCustomer(services, row))), hasMore };
}

export async function readCustomer(services: Services, id: string) {
  const month = spendMonth(services.clock());
  const [row] = await selectCustomers(services, month, eq(users.id, id));
  if (!row) throw notFound('That customer');
  return {
    ...(await toCustomer(services, row)),
    costs: await costsOf(services.db, month, id),
    shops: await shopsOfCustomer(services.db, id),
  };
}

/** Returns the plan that the customer now has, in words. */
export function grantByHand(outer: Services, operatorId: string, userId: string, change: PlanChange) {
  if (outer.config.BILLING === 'off')
    throw conflict('billing_off', 'This site has no plans: BILLING is off.');
  const now = outer.clock();
  const until = change.plan === 'starter' ? now : endOf(change.until, now);

  return withSubscriptionLock(outer, userId, async (services) => {
    const before = describeCurrentPlan(await currentPlanOf(services, userId));
    const renewed = await renewalOf(services, userId);
    await grantPlan(services, { userId, tier: change.plan, until, keepsLower: change.keepLower });
    await applyPlanChange(services, userId);
    const granted = describeCurrentPlan(await currentPlanOf(services, userId));
    const ending = renewed && !(await renewalOf(services, userId)) ? '. Automatic renewal is off' : '';
    const action = `Changed the plan from ${before} to ${granted}${ending}`;
    await audit(services, { operatorId, customerId: userId, action, reason: change.reason });
    await tellSubscriber(services, userId, {
      title: 'Support changed your plan',
      body: `You now have ${granted}${ending}.`,
      link: '/billing',
      once: `granted:${now.toISOString()}:${granted}`,
    });
    return granted;
  });
}

export function vouchByHand(outer: Services, operatorId: string, customerId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    if (await vouchFor(services.db, customerId))
      await audit(services, { operatorId, customerId, action: 'Vouched for an unconfirmed email address' });
    else await readCustomer(services, customerId);
  });
}

function endOf(lastDay: string | undefined, now: Date): Date {
  const end = lastDay && parseTime(`${lastDay}T23:59:59`, DEFAULT_TIME_ZONE);
  if (!end) throw badInput('bad_last_day', 'A paid plan needs a last day.');
  if (end <= now) throw badInput('bad_last_day', 'The last day has passed. To end a plan, choose Starter.');
  if (end > after(now, LONGEST_GRANT_YEARS * 366 * DAY))
    throw badInput('bad_last_day', `A plan can be granted for at most ${LONGEST_GRANT_YEARS} years.`);
  return end;
}

async function onPlan(services: Services, plan: ReturnType<typeof groupOf>): Promise<SQL> {
  const ids = [...(await currentPlansOfAll(services))]
    .filter(([, one]) => groupOf(one) === plan)
    .map(([id]) => id);
  return sql`${users.id} = any(${sql.param(ids)}::uuid[])`;
}

function selectCustomers({ db }: Services, month: string, which: SQL | undefined) {
  const spentOn = (service: SpendService) =>
    sql`coalesce(sum(${spendEntries.micros}) filter (where ${eq(spendEntries.service, service)}), 0)`.mapWith(
      (micros) => toUsd(Number(micros)),
    );
  const { id, fullName, username, email, emailState, company, createdAt } = users;
  return db
    .select({
      id,
      fullName,
      username,
      email,
      emailState,
      company,
      createdAt,
      aiUsd: spentOn('ai'),
      xUsd: spentOn('x'),
    })
    .from(users)
    .leftJoin(spendEntries, and(eq(spendEntries.userId, id), eq(spendEntries.month, month)))
    .where(which)
    .groupBy(id);
}

async function toCustomer(
  services: Services,
  { createdAt, emailState, ...row }: Awaited<ReturnType<typeof selectCustomers>>[number],
): Promise<Customer> {
  const { tier, state, paidUntil, periods } = await currentPlanOf(services, row.id);
  return {
    ...row,
    heldBack: mustConfirmEmail(services.config, { emailState }),
    joinedAt: createdAt.toISOString(),
    plan: tier,
    state,
    paidUntil: paidUntil?.toISOString() ?? null,
    periods: toPeriodViews(periods),
  };
}
