import type { Rewording } from '../../../contract/composer.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { WriterInput, Idea, PosterCopy, Outline } from '../../../domain/writing/idea.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import type { Media } from '../media/media.ts';

/** A topic, with the photos of the brief that a model saw it in. */
export type Reading = Topic & { mediaIds?: string[] };

/** One idea to be put in words. */
export interface Assignment extends Outline, Idea {
  networks: Network[];
  photo?: Media | undefined;
}

/** What has been said already, in this run and lately outside it. */
export interface Memory {
  /** Latest first. */
  earlier: string[];
  /** Those that sold most, and then those that drew the most reactions. */
  best: string[];
  isRepeat: (network: Network, text: string) => boolean;
  add: (network: Network, text: string) => void;
}

/** A written idea. Each wording passes its network's rules, repeats no other post and invents no facts. */
export interface Draft {
  /** As written: the templates take another angle when one is used up. */
  idea: Idea;
  wordings: { network: Network; text: string }[];
  poster: PosterCopy;
}

export interface Refusal {
  /** A sentence for the user. */
  reason: string;
  /** Asking again is of no use, since all that there is to say has been said. */
  ranOut?: true;
}

export interface Revision {
  text: string;
  network: Network;
  change: Rewording;
  /** What the text was written for. Absent once a person has typed in it. */
  assignment?: Assignment | undefined;
}

export interface Revised {
  text: string;
  /** Given when the poster's words change with it. */
  poster?: PosterCopy;
}

/** A model's methods throw `ModelDown`. */
export interface Writer {
  /** At least one topic, or an `AppError` (400 `needs_model` or `unclear`) that says what to do. */
  read: (input: WriterInput, photos: Media[]) => Promise<Reading[]>;
  /** One idea for each outline, unlike the run's earlier ones. */
  plan: (input: WriterInput, outlines: Outline[], earlier: Idea[]) => Promise<Idea[]>;
  /** One outcome for each assignment. What is written is added to the memory. */
  write: (input: WriterInput, assignments: Assignment[], memory: Memory) => Promise<(Draft | Refusal)[]>;
  revise: (input: WriterInput, revision: Revision, memory: Memory) => Promise<Revised | Refusal>;
}
