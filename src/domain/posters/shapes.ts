import type { Size } from '../networks/fit-image.ts';

export const SHAPES = ['square', 'portrait', 'story', 'wide'] as const;
export type Shape = (typeof SHAPES)[number];

export const SHAPE_SIZES: Record<Shape, Size> = {
  square: { width: 1080, height: 1080 },
  portrait: { width: 1080, height: 1350 },
  story: { width: 1080, height: 1920 },
  wide: { width: 1280, height: 720 },
};

export function nearestShape({ width, height }: Size): Shape {
  const distance = (shape: Shape) =>
    Math.abs(SHAPE_SIZES[shape].width / SHAPE_SIZES[shape].height - width / height);
  return SHAPES.reduce((best, shape) => (distance(shape) < distance(best) ? shape : best));
}
