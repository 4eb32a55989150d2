import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { wordsOf } from '../../../domain/text.ts';
import type { Facts } from '../../../domain/writing/facts.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { listGallery, resolveMedia, type Media } from '../media/media.ts';
import { storeMedia } from '../media/store-media.ts';
import type { Services } from '../services.ts';
import { drawPoster } from './posters/draw-poster.ts';
import type { GenerationRequest } from './read-brief.ts';

const MIN_TELLING_WORD = 4;
const UNTELLING_WORDS = new Set([
  'image',
  'photo',
  'with',
  'from',
  'this',
  'that',
  'your',
  'free',
  'jpeg',
  'webp',
]);

type ChooseMedia = (network: Network, position: number) => Promise<Media[]>;

/** Posts take turns with the chosen files, or with the gallery's fitting ones; failing those, each gets a poster. */
export async function mediaChooser(
  services: Services,
  workspace: Workspace,
  request: GenerationRequest,
  facts: Facts,
): Promise<ChooseMedia> {
  const isManual = request.mediaOption === 'manual';
  const files = isManual
    ? await resolveMedia(services.db, workspace.id, request.selectedMedia)
    : fitting(await listGallery(services.db, workspace.id), facts.subject);

  return async (network, position) => {
    const file = files[position % files.length];
    if (file) return [file];
    if (isManual && !RULES[network].needsMedia) return [];
    const size = RULES[network].posterSize;
    const { jpeg, altText } = await drawPoster({
      facts,
      brand: workspace.name,
      size,
      variant: position + NETWORKS.indexOf(network),
    });
    const poster = {
      ...size,
      content: jpeg,
      bytes: jpeg.length,
      altText,
      name: 'Poster.jpg',
      mimeType: 'image/jpeg',
    };
    return storeMedia(services, workspace.id, [{ ...poster, kind: 'image', origin: 'poster' }]);
  };
}

function fitting(gallery: Media[], subject: string): Media[] {
  const telling = wordsOf(subject).filter(
    (word) => word.length >= MIN_TELLING_WORD && !UNTELLING_WORDS.has(word),
  );
  return gallery.filter(({ name, altText }) =>
    wordsOf(`${name} ${altText}`).some((word) => telling.includes(word)),
  );
}
