import type { PostContent } from './post-content.ts';

/** What a network asks of an image. Images are fitted to it when they are sent. */
export interface ImageRules {
  maxBytes: number;
  maxWidth: number;
  /** Width over height. */
  aspect?: { min: number; max: number };
}

/** What a network asks of a video. Length and shape are checked; the rest can be mended by converting. */
export interface VideoRules {
  seconds: { min: number; max: number };
  aspect?: { min: number; max: number };
  maxBytes: number;
  mimeTypes: string[];
  videoCodecs: string[];
  audioCodecs: string[];
  frameRate?: { min: number; max: number };
  /** In pixels, of the shorter and of the longer side. */
  sides?: { min: number; max: number };
}

export interface NetworkRules {
  maxLength: number;
  /** The length of a text by the network's own counting. */
  measure: (text: string) => number;
  /** Anything else in the text that the network refuses, as sentences. */
  textProblems?: (text: string) => string[];
  /** Anything else in the whole post that the network refuses, as sentences. */
  postProblems?: (post: PostContent) => string[];
  /** What only the user can still add, such as a video or a privacy choice. A post that lacks it is kept as a draft. */
  missing?: (post: PostContent) => string[];
  /** The rules for this post's video, which can depend on its format. */
  video?: (post: PostContent) => VideoRules;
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
