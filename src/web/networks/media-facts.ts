import type { MediaItem } from '../../contract/media.ts';
import type { MediaFacts } from '../../domain/networks/post-content.ts';

export const mediaFacts = (item: MediaItem): MediaFacts => ({ ...item, kind: item.type });
