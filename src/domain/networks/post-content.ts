import type { Network, Switch } from './network.ts';

export const FORMATS = ['post', 'reel', 'story', 'short'] as const;
export type Format = (typeof FORMATS)[number];

export const FITS = ['pad', 'crop'] as const;
export type Fit = (typeof FITS)[number];

/** How a post is sent, beyond its text and media. A network ignores what it does not have. */
export type PostOptions<Of extends Network = Network> = SharedOptions & Partial<Record<Switch<Of>, boolean>>;

interface SharedOptions {
  /** Default: what suits the media. */
  format?: Format;
  /** For an image outside the network's shapes. Default: pad. */
  fit?: Fit;
  link?: string;
  /** An order link is added under the text when it is sent. */
  orderLink?: boolean;
  /** The parts that follow the first. */
  thread?: string[];
  firstComment?: string;
  /** The media was made by AI, which networks ask to be told. */
  aiMedia?: boolean;
  title?: string;
  /** One of the network's own values. */
  privacy?: string;
  /** One of the network's own values. Default: everyone. */
  whoMayReply?: string;
  place?: Place;
  peopleTags?: PeopleTag[];
  /** The usernames of those who are invited to share the post. */
  collaborators?: string[];
  /** A gallery picture as a reel's cover. It beats `coverAtMs`. */
  coverId?: string;
  /** The time of the frame that is a reel's cover. */
  coverAtMs?: number;
}

export interface Place {
  /** The network's id of the place's page. */
  page: string;
  name: string;
}

export interface PeopleTag {
  username: string;
  /** Which of the post's files, counted from 0. Default: the first. */
  file?: number;
  /** From 0 to 1, across and down the photo as it is sent. Default: its middle. */
  x?: number;
  y?: number;
}

/** What is known of a file. The video fields are null for an image, but an animated GIF has a length. */
export interface MediaFacts {
  kind: 'image' | 'video';
  mimeType: string;
  width: number;
  height: number;
  bytes: number;
  durationMs: number | null;
  /** As `avc`, `hevc`, `vp9`; `aac`, `opus`. */
  videoCodec: string | null;
  audioCodec: string | null;
  frameRate: number | null;
}

export interface PostContent<Of extends Network = Network> {
  text: string;
  media: readonly MediaFacts[];
  options?: PostOptions<Of>;
}
