import type { MediaItem } from '../../../contract/media.ts';
import { FILE_LIMITS, tooLargeMessage } from '../../../domain/media/limits.ts';
import { ApiError } from '../../api/client.ts';
import { uploadFile } from '../../api/upload.ts';
import { sendFrame } from './send-frame.ts';
import { shrinkPhoto } from './shrink-photo.ts';
import { refreshGallery } from './use-gallery.ts';

interface Options {
  shrink: boolean;
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

export async function addToGallery(
  original: File,
  { shrink, onProgress, signal }: Options,
): Promise<MediaItem[]> {
  const file = shrink ? await shrinkPhoto(original) : original;
  refuseTooLarge(file);
  signal.throwIfAborted();
  const { media } = await uploadFile(file, onProgress, signal);
  for (const { id } of media.filter(({ needsThumbnail }) => needsThumbnail)) {
    const url = URL.createObjectURL(file);
    await sendFrame(id, url);
    URL.revokeObjectURL(url);
  }
  void refreshGallery();
  return media;
}

/** Checks the size first, so that no mobile data is spent on a file that the server would refuse. */
function refuseTooLarge({ name, size, type }: File): void {
  const kind = type.startsWith('image/') || /\.hei[cf]$/i.test(name) ? 'image' : 'video';
  if (size > FILE_LIMITS[kind].bytes) throw new ApiError(413, 'too_large', tooLargeMessage(name, kind));
}
