import type { MediaItem } from '../../../contract/media.ts';

export function Thumbnail({ item, className }: { item: MediaItem; className: string }) {
  return (
    <img
      // A new address once a frame has replaced the placeholder, so that the browser fetches it.
      src={item.needsThumbnail ? `${item.thumbnailUrl}&placeholder` : item.thumbnailUrl}
      alt={item.altText || item.name}
      width={item.width}
      height={item.height}
      loading="lazy"
      className={`bg-sunken ${className}`}
    />
  );
}
