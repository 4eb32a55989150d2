import type { Brand, Language } from '../brand/brand.ts';
import type { Brief, Tone } from '../planning/brief.ts';
import type { Occasion } from '../planning/occasions.ts';
import type { Topic } from './topic.ts';

export const ANGLES = ['offer', 'tip', 'question', 'story', 'behind', 'event', 'news', 'holiday'] as const;
export type Angle = (typeof ANGLES)[number];

export const ANGLE_NAMES: Record<Angle, string> = {
  offer: 'Offer',
  tip: 'Tip',
  question: 'Question',
  story: 'Story',
  behind: 'Behind the scenes',
  event: 'Event',
  news: 'News',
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

/** What the writer is given for all the posts of one brief. */
export interface WriterInput {
  brief: Brief;
  brand: Brand;
  /** The angle that has sold best here, which a plan gives more of its free days. */
  sellingAngle?: Angle | undefined;
}

/** What the run has decided about a post before the writer sees it. */
export interface Outline {
  /** Several make one list, with a carousel of their photos. */
  topics: [Topic, ...Topic[]];
  /** The local day on which it goes out, as `YYYY-MM-DD`. */
  day: string;
  /** How many earlier posts of the run have this topic. */
  turn: number;
  phase?: Phase | undefined;
  occasion?: Occasion | undefined;
}

/** One angle on an outline's topic. */
export interface Idea {
  angle: Angle;
  /** What a model means to say, in a line. */
  gist: string;
  /** Tells apart the templates' ideas that share an angle. */
  variant: number;
  /** Set once the user has changed this one post's. */
  tone?: Tone;
  language?: Language;
}

/** The words for a post's picture. A part with nothing to say is empty. */
export interface PosterCopy {
  /** A few words above the headline, such as "Tip" or "Last call". */
  kicker: string;
  headline: string;
  price: string;
  detail: string;
}

/** The angle of a topic's plain message. */
export function mainAngle({ topics: [{ kind }] }: Outline): Angle {
  if (kind === 'offer' || kind === 'event') return kind;
  return kind === 'advice' ? 'tip' : 'news';
}

/** The same input, with the tone and language that were chosen for this one post. */
export function inputForIdea(
  { brief, brand }: WriterInput,
  idea: Pick<Idea, 'tone' | 'language'>,
): WriterInput {
  return {
    brief: { ...brief, tone: idea.tone ?? brief.tone, language: idea.language ?? brief.language },
    brand,
  };
}

/** Something in a post that the user should look at before it goes out. */
export interface Flag {
  /** The words in question, as the post has them. */
  text: string;
  message: string;
}
