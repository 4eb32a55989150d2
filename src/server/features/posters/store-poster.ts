import { MAX_ALT_TEXT_LENGTH } from '../../../domain/media-limits.ts';
import type { Size } from '../../../domain/networks/fit-image.ts';
import { cutAtWord, type PosterDesign } from '../../../domain/posters/design.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Media } from '../media/media.ts';
import { storeMedia } from '../media/store-media.ts';
import type { Services } from '../services.ts';
import { photoUrl, type Identity } from './artwork.ts';
import { drawPoster } from './draw-poster.ts';
import { posterDesigns } from './tables.ts';

const NAME_LENGTH = 60;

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
  const backdrop = photo && (await photoUrl(services.storage, photo, 'poster'));
  const { jpeg, thumbnail, altText } = await drawPoster({ ...design, ...identity, size, photo: backdrop });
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
