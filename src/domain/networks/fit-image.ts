import { formatOf } from './formats.ts';
import type { ImageRules, NetworkRules } from './network-rules.ts';
import type { Fit, PostContent } from './post-content.ts';

export interface Size {
  width: number;
  height: number;
}

const MIN_WIDTH = 320;

/** The frame in which one of a post's images is sent. */
export function frameFor(image: Size, rules: NetworkRules, post: Omit<PostContent, 'text'>): Size {
  const imageRules = formatOf(rules.formats, post)?.image ?? rules.image;
  const [first = image] = post.media;
  const frame = fitImage(imageRules.sharesFrame ? first : image, imageRules, post.options?.fit);
  if (!imageRules.sharesFrame || post.media.length === 1) return frame;
  // A small first image must not shrink the others.
  const { maxWidth } = imageRules;
  return fitImage({ width: maxWidth, height: (maxWidth * frame.height) / frame.width }, imageRules);
}

/** Whether the image must be padded or cropped to fill the frame, beyond a pixel of rounding. */
export function changesShape(image: Size, frame: Size): boolean {
  const scale = Math.min(frame.width / image.width, frame.height / image.height);
  return Math.max(frame.width - image.width * scale, frame.height - image.height * scale) > 1;
}

/** The frame in which a network takes this image. Rounding always falls inside the allowed shapes. */
export function fitImage(image: Size, { maxWidth, aspect }: ImageRules, fit: Fit = 'pad'): Size {
  const ratio = image.width / image.height;
  if (!aspect) {
    const scale = Math.min(1, maxWidth / Math.max(image.width, image.height));
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    return { width: scaled(image.width), height: scaled(image.height) };
  }
  const widthNeeded =
    fit === 'pad'
      ? Math.max(image.width, Math.ceil(image.height * aspect.min))
      : Math.min(image.width, Math.floor(image.height * aspect.max));
  const width = Math.min(maxWidth, Math.max(MIN_WIDTH, widthNeeded));
  const [shortest, tallest] = [Math.ceil(width / aspect.max), Math.floor(width / aspect.min)];
  return { width, height: Math.min(tallest, Math.max(shortest, Math.round(width / ratio))) };
}
