export const TIERS = ['starter', 'solo', 'creator', 'business'] as const;
export type Tier = (typeof TIERS)[number];

export const BILLING_PERIODS = ['monthly', 'yearly'] as const;
export type BillingPeriod = (typeof BILLING_PERIODS)[number];

/** Null is no limit. */
type Limit = number | null;

export interface Plan {
  name: string;
  description: string;
  popular: boolean;
  /** In shillings. */
  price: Record<BillingPeriod, number>;
  /** Distinct networks in one workspace. */
  platforms: Limit;
  aiPostsPerMonth: Limit;
  /** Gallery files: added in one calendar month, or held at once. */
  images: { max: number; per: 'month' | 'total' };
  autoSchedulesPerWeek: Limit;
  workspaces: number;
  people: number;
  inbox: boolean;
  calendar: boolean;
  analytics: boolean;
  campaigns: boolean;
  analyticsExport: boolean;
  support: 'community' | 'email' | 'priority' | 'chat';
}

export const PLANS: Record<Tier, Plan> = {
  starter: {
    name: 'Starter',
    description: 'For trying it on one platform.',
    popular: false,
    price: { monthly: 0, yearly: 0 },
    platforms: 1,
    aiPostsPerMonth: 5,
    images: { max: 5, per: 'total' },
    autoSchedulesPerWeek: 1,
    workspaces: 1,
    people: 1,
    inbox: false,
    calendar: false,
    analytics: false,
    campaigns: false,
    analyticsExport: false,
    support: 'community',
  },
  solo: {
    name: 'Solo',
    description: 'For one person with one brand.',
    popular: false,
    price: { monthly: 750, yearly: 7500 },
    platforms: 2,
    aiPostsPerMonth: 15,
    images: { max: 30, per: 'month' },
    autoSchedulesPerWeek: null,
    workspaces: 1,
    people: 1,
    inbox: true,
    calendar: false,
    analytics: false,
    campaigns: false,
    analyticsExport: false,
    support: 'email',
  },
  creator: {
    name: 'Creator',
    description: 'For posting every day.',
    popular: true,
    price: { monthly: 1500, yearly: 15_000 },
    platforms: null,
    aiPostsPerMonth: 30,
    images: { max: 75, per: 'month' },
    autoSchedulesPerWeek: null,
    workspaces: 2,
    people: 3,
    inbox: true,
    calendar: true,
    analytics: true,
    campaigns: false,
    analyticsExport: false,
    support: 'priority',
  },
  business: {
    name: 'Business',
    description: 'For teams and agencies.',
    popular: false,
    price: { monthly: 2500, yearly: 25_000 },
    platforms: null,
    aiPostsPerMonth: null,
    images: { max: 200, per: 'month' },
    autoSchedulesPerWeek: null,
    workspaces: 10,
    people: 10,
    inbox: true,
    calendar: true,
    analytics: true,
    campaigns: true,
    analyticsExport: true,
    support: 'chat',
  },
};
