import { THUMBNAIL_SIDE } from '../../../domain/media/limits.ts';
import { api } from '../../api/client.ts';
import { drawWithin } from './shrink-photo.ts';

const MAX_WAIT = 5000;

/** Gives a server without ffmpeg a frame for the thumbnail. On any failure the placeholder simply stays. */
export async function sendFrame(id: string, videoUrl: string): Promise<void> {
  const frame = await captureFrame(videoUrl);
  if (frame)
    await api('PUT /api/media/:id/thumbnail', { params: { id }, body: { frame } }).catch(() => undefined);
}

async function captureFrame(url: string): Promise<string | undefined> {
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    preload: 'auto',
  });
  const isReady = await new Promise<boolean>((resolve) => {
    video.addEventListener(
      'loadedmetadata',
      () => (video.currentTime = Math.min(1, video.duration / 2 || 0.1)),
    );
    video.addEventListener('seeked', () => resolve(video.videoWidth > 0));
    video.addEventListener('error', () => resolve(false));
    setTimeout(() => resolve(false), MAX_WAIT);
    video.src = url;
  });
  const size = { width: video.videoWidth, height: video.videoHeight };
  const canvas = isReady ? drawWithin(THUMBNAIL_SIDE, video, size, true) : undefined;
  // Frees the decoder, of which a phone has few.
  video.removeAttribute('src');
  video.load();
  return canvas?.toDataURL('image/jpeg', 0.85).split(',')[1];
}
