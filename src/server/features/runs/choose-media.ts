import { and, eq } from 'drizzle-orm';
import type { Brand } from '../../../domain/brand.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { matchingWords } from '../../../domain/pick-media.ts';
import { designFor, type PosterIdea } from '../../../domain/posters/design.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { hasFfmpeg } from '../media/ffmpeg.ts';
import { listGallery, resolveMedia, type Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { identityOf } from '../posters/artwork.ts';
import { pictureMaker } from '../posters/picture-maker.ts';
import { storePoster } from '../posters/store-poster.ts';
import { posterDesigns } from '../posters/tables.ts';
import type { Run } from './tables.ts';

export type ChoosePicture = (network: Network, idea: PosterIdea) => Promise<Media[]>;

/** Of the posters that could lie over a photo, one in this many goes without, for variety. */
const PLAIN_EVERY = 3;

/**
 * Posts take turns with the chosen files. Otherwise each fitting file of the gallery is used once as it is,
 * and then behind posters; with none, a post gets a generated picture if asked, or a plain poster.
 */
export async function pictureChooser(
  services: Services,
  workspace: Pick<Workspace, 'id' | 'name'>,
  request: Run['pictures'],
  brand: Brand,
): Promise<ChoosePicture> {
  const { db, config } = services;
  const isManual = request.mediaOption === 'manual';
  const files = isManual
    ? await resolveMedia(db, workspace.id, request.selectedMedia)
    : await photosOf(services, workspace.id, brand);
  const identity = await identityOf(services, workspace, brand);
  const makePicture = request.aiPictures && !isManual ? pictureMaker(services, workspace.id) : undefined;

  return async (network, idea) => {
    const { position } = idea;
    const subject = idea.words.headline;
    const { needsMedia, maxImages, posterSize: size } = RULES[network];
    let usable = (isManual ? files : fitting(files, subject)).filter((file) =>
      suits(network, file, hasFfmpeg(config)),
    );
    if (usable.length === 0 && maxImages > 0 && makePicture) usable = await makePicture(subject);

    const file = usable[position % usable.length];
    const turn = Math.floor(position / usable.length);
    if (file && (isManual || turn === 0 || maxImages === 0)) return [file];
    if (maxImages === 0 || (isManual && !needsMedia)) return [];
    const photo = file?.kind === 'image' && turn % PLAIN_EVERY > 0 ? file : undefined;
    return [
      await storePoster(services, workspace.id, { identity, design: designFor(idea, brand), size, photo }),
    ];
  };
}

/** The gallery without its logo and its posters, whose words would not be this post's. */
async function photosOf({ db }: Services, workspaceId: string, { logoMediaId }: Brand): Promise<Media[]> {
  const posters = await db
    .select({ id: media.id })
    .from(posterDesigns)
    .innerJoin(media, eq(media.id, posterDesigns.mediaId))
    .where(and(eq(media.workspaceId, workspaceId), eq(media.origin, 'upload')));
  const skipped = new Set([logoMediaId, ...posters.map(({ id }) => id)]);
  return (await listGallery(db, workspaceId)).filter(({ id }) => !skipped.has(id));
}

function fitting(gallery: Media[], subject: string): Media[] {
  return gallery.filter((file) => matchingWords(file, subject).length > 0);
}

function suits(network: Network, file: Media, convertsVideo: boolean): boolean {
  if (file.kind === 'image' && RULES[network].maxImages === 0) return false;
  return checkPost(network, { text: '', media: [file] }, { convertsVideo }).length === 0;
}
