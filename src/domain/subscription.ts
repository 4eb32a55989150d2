import { PLANS, TIERS, type BillingPeriod, type Tier } from './plans.ts';
import { after, DAY, DEFAULT_TIME_ZONE } from './time.ts';
import { inZone } from './wall-clock.ts';

export const GRACE = 3 * DAY;

export interface Purchase {
  at: Date;
  tier: Tier;
  billing: BillingPeriod;
  /** In shillings. */
  amount: number;
}

/** The operator's word on what a user has from `at` on. It replaces whatever was left. */
interface Grant {
  at: Date;
  tier: Tier;
  until: Date;
}

export type PlanEntry = Purchase | Grant;

/** A stretch of time on one tier, and what the whole of it is worth in shillings. */
export interface Span {
  tier: Tier;
  from: Date;
  until: Date;
  worth: number;
}

/** What is left after the last entry: spans that follow each other without a gap, the highest tier first. */
export function spansOf(entries: readonly PlanEntry[]): Span[] {
  return entries.reduce<Span[]>((spans, entry) => {
    if ('until' in entry) return granted(entry);
    const { kept, bought } = buy(spans, entry);
    return [...kept, bought];
  }, []);
}

/**
 * The new time starts when all time on the same or a higher tier ends. Unused time on lower tiers
 * is the credit, which lengthens it at the price just paid.
 */
export function buy(spans: readonly Span[], { at, tier, billing, amount }: Purchase) {
  const left = spans.filter(({ until }) => until > at);
  const kept = left.filter((span) => TIERS.indexOf(span.tier) >= TIERS.indexOf(tier));
  const credit = left.slice(kept.length).reduce((sum, span) => sum + unusedWorth(span, at), 0);

  const from = kept.at(-1)?.until ?? at;
  const periodEnd = addPeriod(from, billing);
  const creditMs = Math.round((lengthOf(from, periodEnd) * credit) / amount);
  const bought: Span = { tier, from, until: after(periodEnd, creditMs), worth: amount + credit };
  return { kept, bought, credit, creditMs };
}

/** By Nairobi's calendar; a day that the month lacks becomes its last. */
function addPeriod(from: Date, billing: BillingPeriod): Date {
  const months = billing === 'monthly' ? 1 : 12;
  return new Date(inZone(from, DEFAULT_TIME_ZONE).add({ months }).epochMilliseconds);
}

// Valued at the yearly price, so that an upgrade does not throw granted time away.
function granted({ at, tier, until }: Grant): Span[] {
  if (tier === 'starter' || until <= at) return [];
  return [{ tier, from: at, until, worth: (PLANS[tier].price.yearly * lengthOf(at, until)) / (365 * DAY) }];
}

function unusedWorth({ from, until, worth }: Span, at: Date): number {
  return worth * Math.min(1, lengthOf(at, until) / lengthOf(from, until));
}

const lengthOf = (from: Date, until: Date) => until.getTime() - from.getTime();
