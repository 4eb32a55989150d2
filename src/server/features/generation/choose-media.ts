import { checkPost } from '../../../domain/networks/check-post.ts';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { matchingWords } from '../../../domain/pick-media.ts';
import type { Facts } from '../../../domain/writing/facts.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { hasFfmpeg } from '../media/ffmpeg.ts';
import { listGallery, resolveMedia, type Media } from '../media/media.ts';
import { storeMedia } from '../media/store-media.ts';
import type { Services } from '../services.ts';
import { drawPoster } from './posters/draw-poster.ts';
import type { GenerationRequest } from './read-brief.ts';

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
    const usable = files.filter((file) => suits(network, file, hasFfmpeg(services.config)));
    const file = usable[position % usable.length];
    if (file) return [file];
    const { needsMedia, maxImages } = RULES[network];
    if (maxImages === 0 || (isManual && !needsMedia)) return [];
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
  return gallery.filter((file) => matchingWords(file, subject).length > 0);
}

function suits(network: Network, file: Media, convertsVideo: boolean): boolean {
  if (file.kind === 'image' && RULES[network].maxImages === 0) return false;
  return checkPost(network, { text: '', media: [file] }, { convertsVideo }).length === 0;
}
