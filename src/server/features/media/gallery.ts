import { and, arrayContains, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { GalleryQuery, MediaDetails } from '../../../contract/media.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { getMedia, inGallery, ownFile, type Media } from './media.ts';
import { media } from './tables.ts';

const MAX_TAGS_LISTED = 100;

const SEARCHED = sql`lower(concat_ws(' ', ${media.name}, ${media.altText}, array_to_string(${media.tags}, ' ')))`;

/** "#Honey" and "honey" are one tag. */
const plainTag = (tag: string) => tag.replace(/^#+/, '').replace(/\s+/g, ' ').trim().toLowerCase();

export function searchGallery(
  db: Db,
  workspaceId: string,
  { search, tag, type, limit, offset }: GalleryQuery,
): Promise<Media[]> {
  const words = search.split(/\s+/).map(plainTag).filter(Boolean);
  return db
    .select()
    .from(media)
    .where(
      and(
        inGallery(workspaceId),
        type && eq(media.kind, type),
        tag ? arrayContains(media.tags, [plainTag(tag)]) : undefined,
        ...words.map((word) => sql`strpos(${SEARCHED}, ${word}) > 0`),
      ),
    )
    .orderBy(desc(media.createdAt), media.name, media.id)
    .limit(limit)
    .offset(offset);
}

export async function listTags(db: Db, workspaceId: string): Promise<string[]> {
  const uses = db
    .select({ tag: sql<string>`unnest(${media.tags})`.as('tag') })
    .from(media)
    .where(inGallery(workspaceId))
    .as('uses');
  const rows = await db
    .select({ tag: uses.tag })
    .from(uses)
    .groupBy(sql`tag`)
    .orderBy(sql`count(*) desc, tag`)
    .limit(MAX_TAGS_LISTED);
  return rows.map(({ tag }) => tag);
}

/** Changes the details that are given, and leaves the rest. */
export async function describeMedia(
  db: Db,
  workspaceId: string,
  id: string,
  { name, altText, tags }: MediaDetails,
): Promise<Media> {
  if ((name ?? altText ?? tags) === undefined) return getMedia(db, workspaceId, id);
  const [item] = await db
    .update(media)
    .set({ name, altText, tags: tags && [...new Set(tags.map(plainTag).filter(Boolean))] })
    .where(ownFile(workspaceId, id))
    .returning();
  if (!item) throw notFound('That file');
  return item;
}

/** Never replaces alt text that a file already has. */
export async function fillAltText(db: Db, which: SQL | undefined, altText: string): Promise<void> {
  await db
    .update(media)
    .set({ altText })
    .where(and(which, eq(media.altText, '')));
}
