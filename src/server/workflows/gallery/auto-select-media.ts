import { and, desc, eq, getTableColumns, max, notInArray } from 'drizzle-orm';
import { pickMedia } from '../../../domain/planning/pick-media.ts';
import { inGallery, toMediaItem } from '../../features/media/media.ts';
import { media } from '../../features/media/tables.ts';
import { postMedia, posts } from '../../features/posts/tables.ts';
import type { Db } from '../../infra/db/database.ts';

const MAX_CANDIDATES = 5000;
const MAX_WORDS_QUOTED = 3;

/** The gallery's best file for a text, with the reason for the choice. */
export async function autoSelectMedia(
  db: Db,
  workspaceId: string,
  { text, except }: { text: string; except: string[] },
) {
  const candidates = await db
    .select({ ...getTableColumns(media), lastUsedAt: max(posts.scheduledAt) })
    .from(media)
    .leftJoin(postMedia, eq(postMedia.mediaId, media.id))
    .leftJoin(posts, eq(posts.id, postMedia.postId))
    .where(and(inGallery(workspaceId), notInArray(media.id, except)))
    .groupBy(media.id)
    .orderBy(desc(media.createdAt))
    .limit(MAX_CANDIDATES);

  const picked = pickMedia(candidates, text, Math.random);
  if (!picked) return { media: null, reason: 'There is no other file to choose from.' };
  const { file, matches } = picked;
  const words = matches.slice(0, MAX_WORDS_QUOTED).map((word) => `"${word}"`);
  const byUse = file.lastUsedAt ? 'It is the one used least recently.' : 'No post has used it yet.';
  return { media: toMediaItem(file), reason: words.length > 0 ? `It matches ${words.join(', ')}.` : byUse };
}
