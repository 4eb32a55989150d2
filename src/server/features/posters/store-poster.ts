import { MAX_ALT_TEXT_LENGTH } from '../../../domain/media/limits.ts';
import type { Size } from '../../../domain/networks/fit-image.ts';
import { cutAtWord, type PosterDesign } from '../../../domain/posters/design.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Media } from '../media/media.ts';
import { storeMedia } from '../media/store-media.ts';
import { createTurns } from '../media/turns.ts';
import type { Services } from '../services.ts';
import type { Identity } from './artwork.ts';
import { drawPoster } from './draw-poster.ts';
import { loadPhoto } from './photo.ts';
import { posterDesigns } from './tables.ts';

const NAME_LENGTH = 60;

// Limited, because text is laid out on the main thread and would block other requests.
const inTurn = createTurns({ atOnce: 2, each: 2 });

export interface NewPoster {
  identity: Identity;
  design: PosterDesign;
  size: Size;
  photo: Media | undefined;
  inGallery?: boolean;
}

export async function storePoster(
  services: Services,
  workspaceId: string,
  { identity, design, size, photo, inGallery }: NewPoster,
): Promise<Media> {
  const { jpeg, thumbnail, altText } = await inTurn(workspaceId, async () => {
    const shown = photo && (await loadPhoto(services.storage, photo, 'poster', design.crop));
    return drawPoster({ ...design, ...identity, size, photo: shown });
  });
  const poster = await storeMedia(services, workspaceId, [
    {
      ...size,
      content: jpeg,
      thumbnail,
      bytes: jpeg.length,
      kind: 'image',
      mimeType: 'image/jpeg',
      origin: inGallery ? 'upload' : 'poster',
      name: `${inGallery ? cutAtWord(design.words.headline, NAME_LENGTH) : 'Poster'}.jpg`,
      altText: cutAtWord(
        photo?.altText ? `${altText} Picture: ${photo.altText}` : altText,
        MAX_ALT_TEXT_LENGTH,
      ),
      madeWithAi: photo?.madeWithAi ?? false,
    },
  ]).then(onlyRow);
  await services.db
    .insert(posterDesigns)
    .values({ mediaId: poster.id, workspaceId, design, photoId: photo?.id });
  return poster;
}
