import type { MediaItem } from '../../../contract/media.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { PosterDesign } from '../../../domain/posters/design.ts';
import { nearestShape, type Shape } from '../../../domain/posters/shapes.ts';
import { suggestWords } from '../../../domain/posters/suggest-words.ts';
import type { Output } from '../../api/client.ts';

export type Start = Output<'GET /api/posters/start'>;

export interface Draft extends PosterDesign {
  shape: Shape;
  photo: MediaItem | null;
}

export interface PanelProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

export function firstDraft(start: Start, network: Network | undefined, text: string): Draft {
  const { layout, mood, words, shape, photo, crop } = start;
  return {
    layout,
    mood,
    photo,
    crop,
    words: shape ? words : { ...words, ...suggestWords(text) },
    shape: shape ?? (network ? nearestShape(RULES[network].posterSize) : 'square'),
  };
}

/** The draft as the server draws it. Until there is a headline, a placeholder shows where it goes. */
export function toRequest({ photo, words, ...rest }: Draft) {
  return {
    ...rest,
    photoId: photo?.id,
    words: { ...words, headline: words.headline.trim() || 'Your headline' },
  };
}
