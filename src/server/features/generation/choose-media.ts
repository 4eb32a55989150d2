import type { GenerationRequest } from '../../../contract/generation.ts';
import type { Brand } from '../../../domain/brand.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { matchingWords } from '../../../domain/pick-media.ts';
import { designFor, type PosterIdea } from '../../../domain/posters/design.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { hasFfmpeg } from '../media/ffmpeg.ts';
import { listGallery, resolveMedia, type Media } from '../media/media.ts';
import { storeMedia } from '../media/store-media.ts';
import type { Services } from '../services.ts';
import { drawPoster } from './posters/draw-poster.ts';

export interface PictureRequest extends Pick<GenerationRequest, 'mediaOption' | 'selectedMedia'> {
  /** Have the image model make pictures where the gallery has none that fits. */
  aiPictures?: boolean;
}

export type ChoosePicture = (post: PosterIdea & { network: Network }) => Promise<Media[]>;

/** Posts take turns with the chosen files, or with the gallery's fitting ones; failing those, each gets a poster. */
export async function pictureChooser(
  services: Services,
  workspace: Pick<Workspace, 'id' | 'name'>,
  request: PictureRequest,
  brand: Brand,
): Promise<ChoosePicture> {
  const isManual = request.mediaOption === 'manual';
  const files = isManual
    ? await resolveMedia(services.db, workspace.id, request.selectedMedia)
    : await listGallery(services.db, workspace.id);

  return async ({ network, ...idea }) => {
    const usable = (isManual ? files : fitting(files, idea.words.headline)).filter((file) =>
      suits(network, file, hasFfmpeg(services.config)),
    );
    const file = usable[idea.position % usable.length];
    if (file) return [file];
    const { needsMedia, maxImages, posterSize: size } = RULES[network];
    if (maxImages === 0 || (isManual && !needsMedia)) return [];
    const signed = { ...brand, name: brand.name || workspace.name };
    const { jpeg, altText } = await drawPoster({ ...designFor(idea, brand), brand: signed, size });
    const poster = { ...size, content: jpeg, bytes: jpeg.length, altText, name: 'Poster.jpg' };
    return storeMedia(services, workspace.id, [
      { ...poster, mimeType: 'image/jpeg', kind: 'image', origin: 'poster' },
    ]);
  };
}

function fitting(gallery: Media[], subject: string): Media[] {
  return gallery.filter((file) => matchingWords(file, subject).length > 0);
}

function suits(network: Network, file: Media, convertsVideo: boolean): boolean {
  if (file.kind === 'image' && RULES[network].maxImages === 0) return false;
  return checkPost(network, { text: '', media: [file] }, { convertsVideo }).length === 0;
}
