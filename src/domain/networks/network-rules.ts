/** What a network asks of an image. Images are fitted to it when they are sent. */
export interface ImageRules {
  maxBytes: number;
  maxWidth: number;
  /** Width over height. */
  aspect?: { min: number; max: number };
}

export interface NetworkRules {
  maxLength: number;
  /** The length of a text by the network's own counting. */
  measure: (text: string) => number;
  /** Anything else in the text that the network refuses, as sentences. */
  textProblems?: (text: string) => string[];
  needsMedia: boolean;
  maxImages: number;
  image: ImageRules;
  posterSize: { width: number; height: number };
  /** How many hashtags a written post should carry at most. */
  advisedHashtags: number;
  allowsRepeats: boolean;
  /** How long after saving a post with no time of its own goes out. */
  defaultDelayHours: number;
}
