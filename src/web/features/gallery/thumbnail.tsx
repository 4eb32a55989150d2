import type { MediaItem } from '../../../contract/media.ts';

export function Thumbnail({ item, className }: { item: MediaItem; className: string }) {
  return (
    <img
      src={item.thumbnailUrl}
      alt={item.altText || item.name}
      width={item.width}
      height={item.height}
      loading="lazy"
      className={`bg-sunken ${className}`}
    />
  );
}
