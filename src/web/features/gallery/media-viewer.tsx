import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { Alert } from '../../ui/alert.tsx';
import { formatBytes, formatDuration } from './format-media.ts';

const STAGE = 'max-h-64 w-full rounded-xl object-contain';

/** Costs only a thumbnail until the user presses play or opens the original. */
export function MediaViewer({ item }: { item: MediaItem }) {
  const [isPlayable, setPlayable] = useState(true);
  const facts = [
    `${item.width} × ${item.height}`,
    item.durationMs && formatDuration(item.durationMs),
    formatBytes(item.bytes),
  ];
  return (
    <>
      {item.type === 'video' && isPlayable ? (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- the user's own upload comes with none
        <video
          src={item.url}
          poster={item.thumbnailUrl}
          aria-label={item.altText || item.name}
          controls
          playsInline
          preload="none"
          onError={() => setPlayable(false)}
          className={`h-64 bg-black ${STAGE}`}
        />
      ) : (
        <Thumbnail item={item} className={STAGE} />
      )}
      {!isPlayable && (
        <Alert tone="info" className="mt-2">
          This browser could not play the video. Download it to watch it.
        </Alert>
      )}
      <p className="flex items-center justify-between gap-3 text-sm text-muted">
        {facts.filter(Boolean).join(' · ')}
        <a href={item.url} download={downloadName(item)} className="link flex min-h-11 items-center">
          Download
        </a>
      </p>
    </>
  );
}

/** With the ending of the format that it is kept in, which for HEIC is JPEG. */
function downloadName({ name, mimeType }: MediaItem): string {
  const ending = mimeType
    .replace(/^\w+\//, '')
    .replace('quicktime', 'mov')
    .replace('jpeg', 'jpg');
  return `${name.replace(/\.\w{2,4}$/, '')}.${ending}`;
}
