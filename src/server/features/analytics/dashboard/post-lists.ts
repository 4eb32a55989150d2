import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import type { ListedPost } from '../../../../contract/dashboard.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { postStatus } from '../../../../domain/posts/delivery.ts';
import { partsOf } from '../../../../domain/posts/parts.ts';
import type { Db } from '../../../infra/db/database.ts';
import { toMediaItem, type Media } from '../../media/media.ts';
import { loadAttachments } from '../../posts/attachments.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { fallsWithin, isDated, isUpcoming } from './post-filters.ts';

const TITLE_LENGTH = 80;
const NO_TEXT = 'Post without text';
const DESCRIPTION_LENGTH = 280;
// An opening as short as "Karibu!" would not tell one post from another, so the next sentence joins it.
const FIRST_SENTENCE = /^(?:.{10,}?(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No))[.!?]+(?=\s)|.+)/m;
const graphemes = new Intl.Segmenter();

export function listUpcoming(
  { db, clock }: Services,
  workspace: Workspace,
  limit: number,
): Promise<ListedPost[]> {
  return listPosts(db, workspace.id, isUpcoming(clock()), limit);
}

export function listDay(db: Db, workspace: Workspace, date: string, limit: number): Promise<ListedPost[]> {
  const onDay = fallsWithin(Temporal.PlainDate.from(date), 1, workspace.timeZone);
  return listPosts(db, workspace.id, and(onDay, isDated), limit);
}

/** The posts with a delivery that meets the condition, each as those deliveries have it. */
async function listPosts(
  db: Db,
  workspaceId: string,
  condition: SQL | undefined,
  limit: number,
): Promise<ListedPost[]> {
  const { postId, network, state, holds, scheduledAt, ownText, id, hasOwnMedia } = deliveries;
  const found = await db
    .selectDistinct({ scheduledAt, postId })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, workspaceId), condition))
    .orderBy(scheduledAt, postId)
    .limit(limit);
  const ids = [...new Set(found.map((row) => row.postId))];
  if (ids.length === 0) return [];

  const [attachments, rows] = await Promise.all([
    loadAttachments(db, ids),
    db
      .select({
        id,
        postId,
        network,
        state,
        holds,
        scheduledAt,
        hasOwnMedia,
        text: ownText,
        postText: posts.text,
        isListed: sql<boolean>`${condition}`,
      })
      .from(deliveries)
      .innerJoin(posts, eq(posts.id, postId))
      .where(inArray(postId, ids))
      .orderBy(network),
  ]);
  const byPost = groupBy(
    rows.map((row) => ({ ...row, scheduledTime: row.scheduledAt.toISOString() })),
    (row) => row.postId,
  );
  return ids.flatMap((listed) => {
    const all = byPost.get(listed) ?? [];
    const parts = partsOf(all[0]?.postText ?? '', all);
    const part = parts.find((one) => one.deliveries.some(({ isListed }) => isListed));
    if (!part) return [];
    const own = all.filter(({ isListed }) => isListed);
    const { media } = parts.length > 1 ? attachments.ofDelivery(part.lead) : attachments.ofPost(listed);
    return {
      id: listed,
      ...describePost(part.text, media[0]),
      scheduledTime: part.scheduledTime,
      status: postStatus(own),
      networks: [...new Set(own.map((delivery) => delivery.network))],
    };
  });
}

/** A post has no title, so its first sentence serves; the description is its text. */
export function describePost(fullText: string, picture: Media | undefined) {
  const text = fullText.trim();
  return {
    title: clip(FIRST_SENTENCE.exec(text)?.[0] ?? NO_TEXT, TITLE_LENGTH),
    description: clip(text, DESCRIPTION_LENGTH),
    thumbnailUrl: picture ? toMediaItem(picture).thumbnailUrl : null,
  };
}

/** A post's first words on one line. Generated posts often share a first sentence, and differ in the next. */
export const openingOf = (text: string) => clip(text.trim().replace(/\s+/g, ' ') || NO_TEXT, TITLE_LENGTH);

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, graphemes.segment(text).containing(length - 1)?.index).trimEnd()}…`;
}
