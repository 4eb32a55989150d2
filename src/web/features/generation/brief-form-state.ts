import type { Language } from '../../../domain/brand.ts';
import {
  DEFAULT_PERIOD_DAYS,
  DEFAULT_POSTS_PER_DAY,
  type PostType,
  type Spacing,
  type Tone,
} from '../../../domain/brief.ts';
import type { Network } from '../../../domain/networks/network.ts';

export interface BriefForm {
  instruction: string;
  cta: string;
  /** Null until the user chooses: then the connected ones apply. */
  platforms: Network[] | null;
  postType: PostType;
  tone: Tone;
  hashtags: string;
  language: Language | '';
  aiPictures: boolean;
  mediaOption: 'auto' | 'manual';
  scheduleType: 'auto' | 'manual';
  startTime: string;
  spacing: Spacing;
  postsPerDay: string;
  days: string;
}

export const EMPTY_FORM: BriefForm = {
  instruction: '',
  cta: '',
  platforms: null,
  postType: 'promotional',
  tone: 'casual',
  hashtags: '',
  language: '',
  aiPictures: false,
  mediaOption: 'auto',
  scheduleType: 'auto',
  startTime: '',
  spacing: 'best',
  postsPerDay: String(DEFAULT_POSTS_PER_DAY),
  days: String(DEFAULT_PERIOD_DAYS),
};

export interface FormSection {
  form: BriefForm;
  change: (fields: Partial<BriefForm>) => void;
}
