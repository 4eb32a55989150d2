/** The part of a photo that a poster shows, in shares of its width and height from the top left. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 };
export const MAX_ZOOM = 4;
/** The least share of a side that a crop may keep. */
export const MIN_CROP = 0.01;

/** 1 where the crop is as large as its shape can be. */
export const zoomOf = ({ width, height }: Crop) => 1 / Math.max(width, height);

/** Stops at the photo's edges. */
export function moveCrop(crop: Crop, across: number, down: number): Crop {
  const x = Math.max(0, Math.min(1 - crop.width, crop.x + across));
  return { ...crop, x, y: Math.max(0, Math.min(1 - crop.height, crop.y + down)) };
}

/** About the same centre. `ratio` is the new width over the new height, both in shares. */
export function resizeCrop(crop: Crop, zoom: number, ratio = crop.width / crop.height): Crop {
  const width = Math.max(MIN_CROP, Math.min(1, ratio) / zoom);
  const height = Math.max(MIN_CROP, Math.min(1, 1 / ratio) / zoom);
  return moveCrop({ ...crop, width, height }, (crop.width - width) / 2, (crop.height - height) / 2);
}
