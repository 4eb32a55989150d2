import { and, eq } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { keywordsOf } from '../../../domain/planning/pick-media.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { listGallery, type Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { posterDesigns } from '../posters/tables.ts';
import type { Product } from '../products/tables.ts';
import type { Joined } from './joined-topic.ts';
import type { RunContext } from './run-context.ts';

// Words for how a thing is packed or photographed, which do not say what it is.
const NEUTRAL = new Set(
  'jar bottle pack packet box tray plate pair set piece front back side top close closeup view stock copy final edited fresh'.split(
    ' ',
  ),
);

const COLOURS = new Set(
  'black white red blue green yellow brown pink purple orange grey gold silver maroon navy beige'.split(' '),
);
const GALLERY_SEARCHED = 1000;

const stemsOf = (text: string) =>
  [...keywordsOf(text).keys()].filter((stem) => !NEUTRAL.has(stem) && !/^(?:wa)?\d+$/.test(stem));

type Name = ReturnType<typeof readName>;

/** English names a thing last ("forest cake") but before any "with", and Kiswahili before any "ya". */
function readName(name: string) {
  const [lead = ''] = name.split(/\s(?:with|for|on|in|from|ya|za|wa|la|vya|cha)\s|[,(]/i);
  return { stems: stemsOf(lead), head: stemsOf(lead).findLast((stem) => !/\d/.test(stem)) };
}

/** Two names match if they have the same main noun, and one has no word that the other lacks. */
function isOneThing(a: Name, b: Name): boolean {
  const [short, long] = a.stems.length < b.stems.length ? [a, b] : [b, a];
  return a.head !== undefined && a.head === b.head && short.stems.every((stem) => long.stems.includes(stem));
}

export const nameOneThing = (a: string, b: string) => isOneThing(readName(a), readName(b));

/** The gallery's photos that a topic may take: not the logo, the posters or any product's photos. */
export async function galleryPhotos(
  db: Db,
  { workspace, input }: RunContext,
  products: Product[],
): Promise<Media[]> {
  const posters = await db
    .select({ id: media.id })
    .from(posterDesigns)
    .innerJoin(media, eq(media.id, posterDesigns.mediaId))
    .where(and(eq(media.workspaceId, workspace.id), eq(media.origin, 'upload')));
  const skipped = new Set([
    input.brand.logoMediaId,
    ...posters.map(({ id }) => id),
    ...products.flatMap(({ mediaIds }) => mediaIds),
  ]);
  return (await listGallery(db, workspace.id))
    .filter(({ id }) => !skipped.has(id))
    .slice(0, GALLERY_SEARCHED);
}

/**
 * Matches photos to topics. A brief's only topic takes all of its unnamed files. Otherwise a topic takes the
 * files that name it, from the brief or else from the gallery. When in doubt it takes none, because a wrong
 * photo is worse.
 */
export function withPhotos(
  topics: Joined[],
  files: Media[],
  gallery: Media[],
  wereSelected: boolean,
): Joined[] {
  const placed = new Set(topics.flatMap(({ mediaIds }) => mediaIds));
  const names = topics.map(({ facts }) => readName(facts.name));
  const owners = (some: Media[]) =>
    groupBy(
      some.filter(({ id }) => !placed.has(id)),
      (file) => shownIn(file, names),
    );
  const [own, found] = [owners(files), owners(gallery)];
  const sellsNothing = topics.every(({ facts }) => facts.kind !== 'offer');

  return topics.map((topic, at) => {
    const given = idsOf(
      (topics.length === 1 && topic.newPhotos.length === 0) || (wereSelected && sellsNothing)
        ? files
        : (own.get(at) ?? []),
    );
    const mediaIds = wereSelected && given.length > 0 ? given : [...given, ...topic.mediaIds];
    return {
      ...topic,
      mediaIds: mediaIds.length > 0 ? mediaIds : idsOf(found.get(at) ?? []),
      newPhotos: [...(wereSelected ? [] : given), ...topic.newPhotos],
    };
  });
}

/** The index of the one name that a file's own name, tags or alt text agree with, or -1. */
function shownIn({ name, tags, altText }: Media, names: Name[]): number {
  const labels = [name.replace(/\.\w+$/, ''), ...tags, altText.replace(/^(?:\w+ ){1,3}of /i, '')].map(
    readName,
  );
  const colours = labels.flatMap(({ stems }) => stems.filter((stem) => COLOURS.has(stem)));
  const fitting = names.filter((one) => {
    const said = labels.filter(({ head }) => head === one.head);
    const isOtherColour =
      colours.length > 0 && one.stems.some((stem) => COLOURS.has(stem) && !colours.includes(stem));
    return said.length > 0 && said.every((label) => isOneThing(label, one)) && !isOtherColour;
  });
  return fitting[0] && fitting.length === 1 ? names.indexOf(fitting[0]) : -1;
}
