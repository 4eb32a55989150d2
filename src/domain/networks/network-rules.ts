import type { Format, MediaFacts, PostContent } from './post-content.ts';

/** What a network asks of an image. Images are fitted to it when they are sent. */
export interface ImageRules {
  maxBytes: number;
  maxWidth: number;
  /** Width over height. */
  aspect?: { min: number; max: number };
  /** Every image of a post is shown in the shape of its first file. */
  sharesFrame?: boolean;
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
  sides?: { min: number; max: number; minLonger?: number };
  /** The file's index (its `moov` box) must come before its frames. */
  indexFirst?: boolean;
}

/** One of the kinds of post between which a user can choose. */
export interface FormatRules {
  format: Format;
  label: string;
  /** What the user should know on choosing it. */
  note?: string;
  suits: (media: readonly MediaFacts[]) => boolean;
  /** The message that refuses unsuitable media. Without it, a format that suits the media is used instead. */
  needs?: string;
  /** Replaces the network's image rules for this format. */
  image?: ImageRules;
  /** It can have a picture as its cover, which is cropped to these rules. */
  cover?: ImageRules;
  /** It is media alone: no text and no comments. */
  bare?: boolean;
  /** A link in its text cannot be tapped, although it can in the network's other formats. */
  inertLinks?: boolean;
}

export interface NetworkRules {
  maxLength: number;
  /** A lower limit for the text of a post that has media. */
  maxCaptionLength?: number;
  /** The length of a text by the network's own counting. */
  measure: (text: string) => number;
  /** Anything else in the text that the network refuses, as sentences. */
  textProblems?: (text: string) => string[];
  /** What the network may do that the user would not expect, as sentences. The post is sent all the same. */
  cautions?: (post: PostContent) => string[];
  /** Anything else in the whole post that the network refuses, as sentences. */
  postProblems?: (post: PostContent) => string[];
  /** What only the user can still add, such as a video or a privacy choice. A post that lacks it is kept as a draft. */
  missing?: (post: PostContent) => string[];
  /** The rules for this post's video, which can depend on its format. */
  video?: (post: PostContent) => VideoRules;
  /** The first that suits a post's media is its default. */
  formats?: FormatRules[];
  /** Videos can share a post with other files, and count towards `maxImages`. */
  mixesMedia?: boolean;
  /** A lone animated GIF up to this size goes as it is. Elsewhere a GIF goes as its first frame. */
  maxGifBytes?: number;
  /** The longest first comment, by `measure`. Absent where there is none. */
  maxCommentLength?: number;
  /** What a first comment needs, where not every account can have one. */
  commentNote?: string;
  /** The most parts of a thread, the first included. Absent where there are no threads. */
  maxThreadParts?: number;
  /** A post without media can carry a link with a preview. */
  previewsLinks?: boolean;
  /** A link in a post's text cannot be tapped. */
  inertLinks?: boolean;
  /** The formats in which the network can be told that the media was made by AI. */
  disclosesAiIn?: Format[];
  needsMedia: boolean;
  maxImages: number;
  image: ImageRules;
  posterSize: { width: number; height: number };
  /** How many hashtags a written post should carry at most. */
  advisedHashtags: number;
  /** Its readers expect a line or two, so the writer leaves details out. */
  prefersShortText?: true;
  /** How its readers like to be addressed, as a short phrase for a model. */
  style?: string;
  allowsRepeats: boolean;
  /** A post without media may not have the text of the one before it. */
  refusesTextTwiceRunning?: true;
  /** It counts a second upload of a video as spam, whatever its words. */
  showsVideoOnce?: true;
  /** How long after saving a post with no time of its own goes out. */
  defaultDelayHours: number;
}

/** What a network's API allows for a post that is live. */
export interface LivePostRules {
  edits: readonly ('text' | 'title')[];
  deletes: boolean;
  /** Says so to the user. */
  note: string;
}
