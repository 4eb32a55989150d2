export const POST_TYPES = ['promotional', 'informational', 'event'] as const;
export type PostType = (typeof POST_TYPES)[number];

export const TONES = ['casual', 'formal', 'funny'] as const;
export type Tone = (typeof TONES)[number];

export const SPACINGS = ['best', 'even'] as const;
export type Spacing = (typeof SPACINGS)[number];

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
}
