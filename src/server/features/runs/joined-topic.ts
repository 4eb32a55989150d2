import type { Product } from '../products/tables.ts';
import type { TopicRow } from './tables.ts';

/** A topic before it is stored. */
export interface Joined extends Pick<TopicRow, 'facts' | 'mediaIds'> {
  product?: Product | undefined;
  /** Those of its photos that came with this brief, which its product is to keep. */
  newPhotos: string[];
  /** The price that was typed under its photo, which is the product's own and no sale's. */
  ownPrice?: string;
}
