import type { MediaItem } from '../../../contract/media.ts';
import type { Language } from '../../../domain/brand/brand.ts';
import {
  DEFAULT_PERIOD_DAYS,
  DEFAULT_POSTS_PER_DAY,
  PLAN_DAYS,
  type Plan,
  type PostType,
  type Spacing,
  type Tone,
} from '../../../domain/planning/brief.ts';

export interface Photo {
  item: MediaItem;
  name: string;
  price: string;
  /** The name that a vision model suggests for it. */
  suggested?: string;
}

export interface BriefForm {
  instruction: string;
  cta: string;
  photos: Photo[];
  productIds: string[];
  /** Only the accounts that the user has ticked or unticked, so one that is connected later starts ticked. */
  ticks: Record<string, boolean>;
  plan: Plan;
  /** Empty for today. */
  startDate: string;
  postType: PostType;
  tone: Tone;
  hashtags: string;
  language: Language | '';
  aiPictures: boolean;
  /** Absent in a form that an earlier release kept. */
  orderLink?: boolean;
  mediaOption: 'auto' | 'manual';
  scheduleType: 'auto' | 'manual';
  startTime: string;
  spacing: Spacing;
  postsPerDay: string;
  days: string;
}

/** The fields that a new request clears. The others are preferences, and are kept. */
export const NO_BRIEF = {
  instruction: '',
  photos: [],
  productIds: [],
  startDate: '',
  scheduleType: 'auto',
  startTime: '',
} satisfies Partial<BriefForm>;

export const EMPTY_FORM: BriefForm = {
  ...NO_BRIEF,
  cta: '',
  ticks: {},
  plan: 'week',
  postType: 'promotional',
  tone: 'casual',
  hashtags: '',
  language: '',
  aiPictures: false,
  orderLink: false,
  mediaOption: 'auto',
  spacing: 'best',
  postsPerDay: String(DEFAULT_POSTS_PER_DAY),
  days: String(DEFAULT_PERIOD_DAYS),
};

export interface FormSection {
  form: BriefForm;
  change: (fields: Partial<BriefForm>) => void;
}

export interface KeptForm extends FormSection {
  /** For what arrives later, such as an upload: it is given the form as it then stands. */
  update: (change: (form: BriefForm) => Partial<BriefForm>) => void;
}

export function ideasIn({ plan, postsPerDay, days }: BriefForm): number {
  return plan === 'custom' ? Number(postsPerDay) * Number(days) : PLAN_DAYS[plan].length;
}
