import type { ReactNode } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { frameFor, type Size } from '../../../domain/networks/fit-image.ts';
import { formatOf } from '../../../domain/networks/formats.ts';
import type { NetworkRules } from '../../../domain/networks/network-rules.ts';
import type { MediaFacts, PostOptions } from '../../../domain/networks/post-content.ts';

export type PreviewMedia = Pick<
  MediaItem,
  'type' | 'thumbnailUrl' | 'altText' | 'width' | 'height' | 'durationMs'
> & {
  /** With it, a video can be played. Nothing of it is fetched until then. */
  url?: string;
};

/** What one account will show. */
export interface PreviewPost {
  name: string;
  handle?: string | null;
  text: string;
  media: readonly PreviewMedia[];
  options: PostOptions;
}

/** A file in the shape in which the network gets it. */
export interface Framed extends PreviewMedia {
  frame: Size;
  isPadded: boolean;
  /** Drawn over it, such as the names of tagged people. */
  overlay?: ReactNode;
}

/** The post's format and frames, by the functions that the publisher uses. */
export function layOut(rules: NetworkRules, { media, options }: Pick<PreviewPost, 'media' | 'options'>) {
  const post = { media: media.map(toFacts), options };
  const files = media.map((file): Framed => ({
    ...file,
    frame: file.type === 'image' ? frameFor(file, rules, post) : file,
    isPadded: options.fit !== 'crop',
  }));
  return { format: formatOf(rules.formats, post)?.format, files };
}

export const asItIs = (file: PreviewMedia): Framed => ({ ...file, frame: file, isPadded: false });

export const bareHandle = ({ handle, name }: PreviewPost) => handle?.replace(/^@/, '') ?? name;

// Only the kind, shape and length of a file decide how it looks.
function toFacts({ type, width, height, durationMs }: PreviewMedia): MediaFacts {
  const unknown = { mimeType: '', bytes: 0, videoCodec: null, audioCodec: null, frameRate: null };
  return { kind: type, width, height, durationMs, ...unknown };
}
