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
  /** The parts that follow the first. */
  thread?: string[];
  firstComment?: string;
  /** The media was made by AI, which networks ask to be told. */
  aiMedia?: boolean;
  title?: string;
  /** One of the network's own values. */
  privacy?: string;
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
