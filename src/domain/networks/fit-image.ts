import type { ImageRules } from './network-rules.ts';

export interface Size {
  width: number;
  height: number;
}

const MIN_PADDED_WIDTH = 320;

/** The frame in which a network takes this image. Rounding always falls inside the allowed shapes. */
export function fitImage(image: Size, { maxWidth, aspect }: ImageRules): Size {
  const ratio = image.width / image.height;
  if (!aspect) {
    const scale = Math.min(1, maxWidth / Math.max(image.width, image.height));
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    return { width: scaled(image.width), height: scaled(image.height) };
  }
  const widthNeeded = Math.max(image.width, Math.ceil(image.height * aspect.min), MIN_PADDED_WIDTH);
  const width = Math.min(maxWidth, widthNeeded);
  const [shortest, tallest] = [Math.ceil(width / aspect.max), Math.floor(width / aspect.min)];
  return { width, height: Math.min(tallest, Math.max(shortest, Math.round(width / ratio))) };
}
