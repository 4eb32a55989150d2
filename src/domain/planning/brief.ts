import type { Language } from '../brand/brand.ts';

export const POST_TYPES = ['promotional', 'informational', 'event'] as const;
export type PostType = (typeof POST_TYPES)[number];

export const TONES = ['casual', 'formal', 'funny'] as const;
export type Tone = (typeof TONES)[number];

export const SPACINGS = ['best', 'even'] as const;
export type Spacing = (typeof SPACINGS)[number];

export const PLANS = ['one', 'week', 'month', 'custom'] as const;
export type Plan = (typeof PLANS)[number];

/** The days that have a post, counted from the first: one a day for a week, and four a week for a month. */
export const PLAN_DAYS: Record<Exclude<Plan, 'custom'>, number[]> = {
  one: [0],
  week: [0, 1, 2, 3, 4, 5, 6],
  month: [0, 7, 14, 21].flatMap((week) => [0, 2, 4, 5].map((day) => week + day)),
};

export const MAX_BRIEF_PHOTOS = 30;
export const MAX_BRIEF_PRODUCTS = 60;
export const DEFAULT_CTA = 'Learn more!';
export const DEFAULT_POSTS_PER_DAY = 5;
export const DEFAULT_PERIOD_DAYS = 30;
export const MAX_POSTS_PER_DAY = 48;
export const MAX_PERIOD_DAYS = 366;
export const MAX_POSTS_PER_CALL = 10;
export const MAX_INSTRUCTION_LENGTH = 2000;
export const MAX_CTA_LENGTH = 160;

/** What the user asked the writer for. */
export interface Brief {
  instruction: string;
  postType: PostType;
  tone: Tone;
  /** Empty when the user gave none. */
  cta: string;
  hashtags: string[];
  language: Language;
  /** Posts that sell get an order link, for which their words leave room. */
  orderLink?: boolean | undefined;
  /** The local day on which it was typed, from which "tomorrow" counts. */
  day: string;
}
