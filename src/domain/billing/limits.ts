import { DEFAULT_TIME_ZONE } from '../time/durations.ts';
import { PLANS, TIERS, type Plan, type Tier } from './plans.ts';

/** Limits that are used up, and reset each month or week. */
export const ALLOWANCES = ['aiPosts', 'images', 'autoSchedules'] as const;
export type Allowance = (typeof ALLOWANCES)[number];

/** Limits on how many can exist at one time. */
const CAPACITIES = ['platforms', 'workspaces', 'people'] as const;

export const METERS = [...ALLOWANCES, ...CAPACITIES] as const;
export type Meter = (typeof METERS)[number];

export const FEATURES = [
  'inbox',
  'calendar',
  'analytics',
  'campaigns',
  'analyticsExport',
  'emailSupport',
  'prioritySupport',
  'liveChat',
] as const;
export type Feature = (typeof FEATURES)[number];

export const FEATURE_NAMES: Record<Feature, string> = {
  inbox: 'The inbox',
  calendar: 'The calendar view',
  analytics: 'Performance tracking',
  campaigns: 'The campaign planner',
  analyticsExport: 'Exporting analytics',
  emailSupport: 'Email support',
  prioritySupport: 'Priority email support',
  liveChat: 'Live chat',
};

const UNITS: Record<Meter, [one: string, many: string]> = {
  aiPosts: ['AI post', 'AI posts'],
  images: ['image', 'images'],
  autoSchedules: ['auto-scheduled post', 'auto-scheduled posts'],
  platforms: ['platform', 'platforms'],
  workspaces: ['workspace', 'workspaces'],
  people: ['person', 'people'],
};

export interface Limit {
  /** Null is no limit. */
  max: number | null;
  per: 'month' | 'week' | 'total';
}

export function limitOf(plan: Plan, meter: Meter): Limit {
  const limits: Record<Meter, Limit> = {
    aiPosts: { max: plan.aiPostsPerMonth, per: 'month' },
    images: plan.images,
    autoSchedules: { max: plan.autoSchedulesPerWeek, per: 'week' },
    platforms: { max: plan.platforms, per: 'total' },
    workspaces: { max: plan.workspaces, per: 'total' },
    people: { max: plan.people, per: 'total' },
  };
  return limits[meter];
}

export function hasFeature(plan: Plan, feature: Feature): boolean {
  if (feature === 'emailSupport') return plan.support !== 'community';
  if (feature === 'prioritySupport') return plan.support === 'priority' || plan.support === 'chat';
  if (feature === 'liveChat') return plan.support === 'chat';
  return plan[feature];
}

export function cheapestWith(feature: Feature): Tier | null {
  return TIERS.find((tier) => hasFeature(PLANS[tier], feature)) ?? null;
}

/** The cheapest higher plan that allows this many. Failing that, the one that allows the most. */
export function tierThatLifts(from: Tier, meter: Meter, needed: number): Tier | null {
  const maxOf = (tier: Tier) => limitOf(PLANS[tier], meter).max ?? Infinity;
  const roomier = TIERS.filter((tier) => maxOf(tier) > maxOf(from));
  return roomier.find((tier) => maxOf(tier) >= needed) ?? roomier.at(-1) ?? null;
}

/** "1 AI post", "5 AI posts". */
export function countUnits(meter: Meter, count: number): string {
  return `${count.toLocaleString('en')} ${UNITS[meter][count === 1 ? 0 : 1]}`;
}

/** "5 AI posts a month", "unlimited AI posts". */
export function describeLimit(plan: Plan, meter: Meter): string {
  const { max, per } = limitOf(plan, meter);
  if (max === null) return meter === 'platforms' ? 'all platforms' : `unlimited ${UNITS[meter][1]}`;
  if (per !== 'total') return `${countUnits(meter, max)} a ${per}`;
  return meter === 'images' ? `${countUnits(meter, max)} in total` : countUnits(meter, max);
}

/** "1 February", by Nairobi's calendar, which every allowance follows. */
export function resetDay(time: Date | string): string {
  const options = { day: 'numeric', month: 'long', timeZone: DEFAULT_TIME_ZONE } as const;
  return new Date(time).toLocaleDateString('en-GB', options);
}
