import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { ListedPost } from '../../../../contract/dashboard.ts';
import { postStatus } from '../../../../domain/delivery.ts';
import type { Db } from '../../../infra/db/database.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { toMediaItem, type Media } from '../../media/media.ts';
import { attachmentsOf } from '../../posts/attachments.ts';
import { deliveries, posts } from '../../posts/tables.ts';

const TITLE_LENGTH = 80;
const DESCRIPTION_LENGTH = 280;
const FIRST_SENTENCE = /^.+?(?:(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No))[.!?]+(?=\s)|$)/m;
const graphemes = new Intl.Segmenter();

export async function listPosts(
  db: Db,
  workspaceId: string,
  condition: SQL | undefined,
  limit: number,
): Promise<ListedPost[]> {
  const rows = await db
    .select({ id: posts.id, text: posts.text, scheduledAt: posts.scheduledAt })
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), condition))
    .orderBy(posts.scheduledAt, posts.id)
    .limit(limit);
  if (rows.length === 0) return [];

  const ids = rows.map(({ id }) => id);
  const { postId, network, state, holds } = deliveries;
  const [attachments, standings] = await Promise.all([
    attachmentsOf(db, ids),
    db
      .select({ postId, network, state, holds })
      .from(deliveries)
      .where(inArray(postId, ids))
      .orderBy(network),
  ]);
  const byPost = groupBy(standings, (delivery) => delivery.postId);
  return rows.map(({ id, text, scheduledAt }) => {
    const own = byPost.get(id) ?? [];
    return {
      id,
      ...describePost(text, attachments.get(id)?.[0]),
      scheduledTime: scheduledAt.toISOString(),
      status: postStatus(own),
      networks: [...new Set(own.map((delivery) => delivery.network))],
    };
  });
}

/** A post has no title, so its first sentence serves; the description is its text. */
export function describePost(fullText: string, picture: Media | undefined) {
  const text = fullText.trim();
  return {
    title: clip(FIRST_SENTENCE.exec(text)?.[0] ?? 'Post without text', TITLE_LENGTH),
    description: clip(text, DESCRIPTION_LENGTH),
    thumbnailUrl: picture ? toMediaItem(picture).thumbnailUrl : null,
  };
}

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, graphemes.segment(text).containing(length - 1)?.index).trimEnd()}…`;
}
