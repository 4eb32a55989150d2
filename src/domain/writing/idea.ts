import type { Brand, Language } from '../brand.ts';
import type { Brief, Tone } from '../brief.ts';
import type { Network } from '../networks/network.ts';
import type { Occasion } from '../occasions.ts';
import type { Facts } from './facts.ts';

export const ANGLES = ['offer', 'tip', 'question', 'story', 'behind', 'event', 'holiday'] as const;
export type Angle = (typeof ANGLES)[number];

export const ANGLE_NAMES: Record<Angle, string> = {
  offer: 'Offer',
  tip: 'Tip',
  question: 'Question',
  story: 'Story',
  behind: 'Behind the scenes',
  event: 'Event',
  holiday: 'Occasion',
};

export const PHASES = ['tease', 'launch', 'remind', 'last-call'] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_NAMES: Record<Phase, string> = {
  tease: 'Tease',
  launch: 'Launch',
  remind: 'Remind',
  'last-call': 'Last call',
};

/** All that a writer knows. Plain data, so a run can store it and resume from it. */
export interface Commission {
  brief: Brief;
  facts: Facts;
  brand: Brand;
}

/** The words for a post's picture. A part with nothing to say is empty. */
export interface PosterCopy {
  /** A few words above the headline, such as "Tip" or "Last call". */
  kicker: string;
  headline: string;
  price: string;
  detail: string;
}

/** What one post will be about. Plain data. */
export interface Idea {
  angle: Angle;
  /** What the post speaks of: the request's subject, or one of the brand's products. */
  product: { name: string; price: string };
  occasion?: Occasion;
  phase?: Phase;
  /** Tells apart the ideas that share an angle, and picks their wording. */
  variant: number;
  poster: PosterCopy;
  /** The request's statements whose time is over by the post's day. */
  lapsed?: string[];
  /** Set once the user has changed this one post's. */
  tone?: Tone;
  language?: Language;
}

/** The commission as it applies to one post. */
export function commissionFor(
  { brief, facts, brand }: Commission,
  idea: Pick<Idea, 'tone' | 'language'>,
): Commission {
  return {
    brief: { ...brief, tone: idea.tone ?? brief.tone },
    facts,
    brand: { ...brand, language: idea.language ?? brand.language },
  };
}

/** Something in a post that the user should look at before it goes out. */
export interface Flag {
  /** The words in question, as the post has them. */
  text: string;
  message: string;
}

/** One post to write. */
export interface Assignment extends Commission {
  network: Network;
  idea: Idea;
  /** The run's posts so far on this network, latest first. */
  earlier: string[];
  /** What else was posted there lately, latest first, and what did best. */
  recent: string[];
  best: string[];
  isRepeat: (text: string) => boolean;
}

/** A post that passes its network's rules and repeats no other, or a sentence on why there is none. */
export type Written = { idea: Idea; text: string; flags: Flag[]; tries: number } | { reason: string };
