import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { PosterInput } from '../../../contract/posters.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { contactLine, type Mood, type PosterDesign } from '../../../domain/posters/design.ts';
import { paletteOf } from '../../../domain/posters/palette.ts';
import { nearestShape, SHAPE_SIZES } from '../../../domain/posters/shapes.ts';
import { badInput } from '../../infra/errors.ts';
import { brandOf } from '../brand/brand.ts';
import { getMedia, toMediaItem } from '../media/media.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { identityOf } from './artwork.ts';
import { posterDesigns } from './tables.ts';

export async function startEditing(
  { db, config }: Services,
  workspace: Workspace,
  fromId: string | undefined,
): Promise<Received<'GET /api/posters/start', 'output'>> {
  const brand = await brandOf(db, workspace.id);
  const from = fromId ? await getMedia(db, workspace.id, fromId) : undefined;
  const [made] = from ? await db.select().from(posterDesigns).where(eq(posterDesigns.mediaId, from.id)) : [];
  const givenPhoto = !made && from?.kind === 'image' && from.origin === 'upload' ? from : undefined;
  const photo = made?.photoId ? await getMedia(db, workspace.id, made.photoId) : givenPhoto;

  const blank: PosterDesign = {
    layout: photo ? 'photo' : 'offer',
    mood: 'brand',
    words: { label: '', headline: '', detail: '', badge: '', contact: contactLine(brand) },
  };
  const ground = (mood: Mood) => {
    const { fill, pop } = paletteOf({ ...brand, name: brand.name || workspace.name }, mood).ground;
    return { fill, pop };
  };
  return {
    ...(made?.design ?? blank),
    crop: (photo && made?.design.crop) ?? null,
    shape: made && from ? nearestShape(from) : null,
    photo: photo ? toMediaItem(photo) : null,
    colours: {
      brand: ground('brand'),
      light: ground('light'),
      dark: ground('dark'),
      accent: ground('accent'),
    },
    imageModel: config.IMAGE_MODEL ?? null,
  };
}

/** The brand, photo and size that a request names. */
export async function readPoster(
  services: Services,
  workspace: Workspace,
  { photoId, shape, network }: Pick<PosterInput, 'photoId' | 'shape' | 'network'>,
) {
  const photo = photoId ? await getMedia(services.db, workspace.id, photoId) : undefined;
  if (photo?.kind === 'video')
    throw badInput('not_a_photo', 'A poster needs a photo, and that file is a video.');
  const usual = network ? RULES[network].posterSize : SHAPE_SIZES.square;
  return {
    identity: await identityOf(services, workspace, await brandOf(services.db, workspace.id)),
    size: shape && shape !== nearestShape(usual) ? SHAPE_SIZES[shape] : usual,
    photo,
  };
}
