// No network shows a photo larger than this.
const LONGEST_SIDE = 2560;
const WORTH_SHRINKING_BYTES = 1024 * 1024;
const SHRINKABLE = ['image/jpeg', 'image/png', 'image/webp'];

export const mayShrink = (file: File) => SHRINKABLE.includes(file.type) && file.size > WORTH_SHRINKING_BYTES;

/** A smaller, upright copy. Where the browser cannot make one, the file itself, which the server then judges. */
export async function shrinkPhoto(file: File): Promise<File> {
  const bitmap = mayShrink(file) && (await createImageBitmap(file).catch(() => undefined));
  if (!bitmap) return file;
  const canvas = drawWithin(LONGEST_SIDE, bitmap, bitmap, file.type === 'image/jpeg');
  bitmap.close();
  const blob =
    canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, file.type, 0.88)));
  return blob && blob.size < file.size ? new File([blob], file.name, { type: blob.type }) : file;
}

export function drawWithin(
  side: number,
  source: CanvasImageSource,
  { width, height }: { width: number; height: number },
  onWhite: boolean,
): HTMLCanvasElement | undefined {
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  context.fillStyle = onWhite ? 'white' : 'transparent';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}
