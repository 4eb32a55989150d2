import type { Brand } from '../brand.ts';
import type { Brief } from '../brief.ts';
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

/** All that a writer knows. Plain data, so a run can store it and resume from it. */
export interface Commission {
  brief: Brief;
  facts: Facts;
  brand: Brand;
}

/** The words for a post's picture. A part with nothing to say is empty. */
export interface PosterWords {
  /** A few words above the headline, such as "Tip" or "Last call". */
  kicker: string;
  headline: string;
  price: string;
  detail: string;
  /** How to order, or where to come. */
  footer: string;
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
  poster: PosterWords;
}

/** Something in a post that the user should look at before it goes out. */
export interface Flag {
  /** The words in question, as the post has them. */
  text: string;
  message: string;
}
