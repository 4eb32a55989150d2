import { after, DAY, DEFAULT_TIME_ZONE } from '../time/durations.ts';
import { inZone } from '../time/in-zone.ts';
import { formatPlanDay } from './payment.ts';
import { PLANS, TIERS, type BillingPeriod, type Tier } from './plans.ts';

export const GRACE = 3 * DAY;

export interface Purchase {
  paymentId?: string;
  at: Date;
  tier: Tier;
  billing: BillingPeriod;
  /** In shillings. */
  amount: number;
}

/** A plan that an operator gives a user from `at` on. It replaces whatever was left, unless `keepsLower`. */
interface Grant {
  at: Date;
  tier: Tier;
  until: Date;
  /** Unused time on lower plans is kept, and starts when the grant ends. */
  keepsLower?: boolean;
}

export type PlanEntry = Purchase | Grant;

export interface Period<Time = Date> {
  plan: Tier;
  from: Time;
  until: Time;
}

/** A stretch of time on one tier, and what the whole of it is worth in shillings. */
export interface Span {
  tier: Tier;
  from: Date;
  until: Date;
  worth: number;
  /** The day of the month on which it would end if every month had that day. */
  day: number;
}

/**
 * Gives what is left after the last entry: spans that follow each other without a gap, the highest tier first.
 * Also what each payment bought, which changes when an earlier one is refunded.
 */
export function replay(entries: readonly PlanEntry[]) {
  let spans: Span[] = [];
  const purchases = new Map<string | undefined, ReturnType<typeof buy>>();
  for (const entry of entries) {
    if ('until' in entry) {
      spans = grant(spans, entry);
      continue;
    }
    const purchase = buy(spans, entry);
    purchases.set(entry.paymentId, purchase);
    spans = [...purchase.kept, purchase.bought];
  }
  return { spans, purchases };
}

/** The plan in force and those that wait behind it, each with its own dates. */
export function periodsOf(spans: readonly Span[], now: Date): Period[] {
  const periods: Period[] = [];
  for (const { tier, from, until } of spans.filter((span) => span.until > now)) {
    const last = periods.at(-1);
    if (last?.plan === tier) last.until = until;
    else periods.push({ plan: tier, from, until });
  }
  return periods;
}

/** "Business until 4 February 2027, then Solo until 4 February 2028". */
export const describePeriods = (periods: readonly Period<Date | string>[]) =>
  periods.map(({ plan, until }) => `${PLANS[plan].name} until ${formatPlanDay(until)}`).join(', then ');

export const isLower = (tier: Tier, than: Tier) => TIERS.indexOf(tier) < TIERS.indexOf(than);

/**
 * The new time starts when all time on the same or a higher tier ends. Unused time on lower tiers
 * is the credit, which lengthens it at the price just paid.
 */
export function buy(spans: readonly Span[], { at, tier, billing, amount }: Purchase) {
  const left = spans.filter(({ until }) => until > at);
  const kept = left.filter((span) => !isLower(span.tier, tier));
  const credit = left.slice(kept.length).reduce((sum, span) => sum + unusedWorth(span, at), 0);

  const from = kept.at(-1)?.until ?? at;
  // A day that a month lacks becomes its last, and comes back with the next renewal.
  const start = inNairobi(from);
  const renewed = spans.findLast(({ until }) => inNairobi(until).toPlainDate().equals(start.toPlainDate()));
  const day = renewed?.day ?? start.day;
  const periodEnd = new Date(
    start.add({ months: billing === 'monthly' ? 1 : 12 }).with({ day }).epochMilliseconds,
  );

  const creditMs = Math.round((lengthOf(from, periodEnd) * credit) / amount);
  const until = after(periodEnd, creditMs);
  const bought: Span = {
    tier,
    from,
    until,
    worth: amount + credit,
    day: credit > 0 ? inNairobi(until).day : day,
  };
  return { kept, bought, credit, creditMs };
}

function grant(spans: readonly Span[], { at, tier, until, keepsLower }: Grant): Span[] {
  if (tier === 'starter' || until <= at) return [];
  // Valued at the yearly price, so that an upgrade does not throw granted time away.
  const worth = (PLANS[tier].price.yearly * lengthOf(at, until)) / (365 * DAY);
  const laid: Span[] = [{ tier, from: at, until, worth, day: inNairobi(until).day }];
  for (const span of spans.filter((one) => keepsLower && one.until > at && isLower(one.tier, tier))) {
    const from = laid.at(-1)?.until ?? until;
    const end = after(from, lengthOf(span.from > at ? span.from : at, span.until));
    laid.push({ tier: span.tier, from, until: end, worth: unusedWorth(span, at), day: inNairobi(end).day });
  }
  return laid;
}

const inNairobi = (time: Date) => inZone(time, DEFAULT_TIME_ZONE);

function unusedWorth({ from, until, worth }: Span, at: Date): number {
  return worth * Math.min(1, lengthOf(at, until) / lengthOf(from, until));
}

const lengthOf = (from: Date, until: Date) => until.getTime() - from.getTime();
