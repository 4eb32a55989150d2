import { eq, inArray } from 'drizzle-orm';
import { passageOfPoster, type PosterWords } from '../../../domain/posters/design.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { brandOf } from '../brand/brand.ts';
import { getMedia } from '../media/media.ts';
import { media } from '../media/tables.ts';
import type { Services } from '../services.ts';
import { getWorkspace } from '../workspaces/workspaces.ts';
import { identityOf, type Identity } from './artwork.ts';
import { storePoster } from './store-poster.ts';
import { posterDesigns } from './tables.ts';

/** Makes a new poster like this one but for its words, and gives its id. The old one stays as it is. */
export type Redraw = (workspaceId: string, mediaId: string, words: PosterWords) => Promise<string>;

/** For one batch of work: a poster that several posts share is drawn once, and a logo is read once. */
export function posterRedrawer(services: Services): Redraw {
  const { db } = services;
  const identities = new Map<string, Promise<Identity>>();
  const drawn = new Map<string, Promise<string>>();
  function once<Value>(kept: Map<string, Value>, key: string, make: () => Value): Value {
    const value = kept.get(key) ?? make();
    kept.set(key, value);
    return value;
  }

  async function readIdentity(id: string) {
    const workspace = await getWorkspace(db, id);
    return identityOf(services, workspace, await brandOf(db, id));
  }
  async function draw(workspaceId: string, mediaId: string, words: PosterWords) {
    const { made, ...size } = onlyRow(
      await db
        .select({ made: posterDesigns, width: media.width, height: media.height })
        .from(posterDesigns)
        .innerJoin(media, eq(media.id, posterDesigns.mediaId))
        .where(eq(posterDesigns.mediaId, mediaId)),
    );
    const poster = await storePoster(services, workspaceId, {
      identity: await once(identities, workspaceId, () => readIdentity(workspaceId)),
      design: { ...made.design, words },
      size,
      photo: made.photoId ? await getMedia(db, workspaceId, made.photoId) : undefined,
    });
    return poster.id;
  }
  return (workspaceId, mediaId, words) =>
    once(drawn, mediaId + passageOfPoster(words), () => draw(workspaceId, mediaId, words));
}

/** Redraws those of the files that are posters whose words `reword` changes, and gives each one's successor. */
export async function redrawChanged(
  services: Services,
  workspaceId: string,
  mediaIds: string[],
  reword: (words: PosterWords) => PosterWords,
): Promise<Map<string, string>> {
  const redraw = posterRedrawer(services);
  const successors = new Map<string, string>();
  const made = await services.db.select().from(posterDesigns).where(inArray(posterDesigns.mediaId, mediaIds));
  for (const { mediaId, design } of made) {
    const words = reword(design.words);
    if (passageOfPoster(words) !== passageOfPoster(design.words))
      successors.set(mediaId, await redraw(workspaceId, mediaId, words));
  }
  return successors;
}
