import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Review, ReviewPost, ReviewPreview } from '../../../contract/review-page.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { isReviewable } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import type { Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { loadAttachments, type Attachments } from '../posts/attachments.ts';
import { lateBefore } from '../posts/decide-holds.ts';
import { deliveries, postMedia, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { NO_DECISIONS, decisionsOf } from './client-history.ts';
import { postIdsOf, type OpenLink } from './review-links.ts';

// These keep a page light however many posts the link has. A post is never split.
const PAGE_PREVIEWS = 35;
const PAGE_BYTES = 60_000;

type Row = Awaited<ReturnType<typeof loadRows>>[number];

const notCancelled = ne(deliveries.state, 'cancelled');

/** Reads from one snapshot, so that a version is never shown with another version's files. */
export function readReview(services: Services, link: OpenLink, wantedPage: number): Promise<Review> {
  const read = async (db: Db): Promise<Review> => {
    const byPost = groupBy(await loadRows(db, link), ({ post }) => post.id);
    const ids = [...byPost.keys()];
    const attachments = await loadAttachments(db, ids);
    const stories = await decisionsOf(db, link.id, ids);
    const all = [...byPost.values()].flatMap((rows, index): ReviewPost[] => {
      const { post } = rows[0] ?? {};
      if (!post) return [];
      const open = rows.filter(({ delivery }) => isReviewable(delivery));
      const { id, version, approval, scheduledAt } = post;
      return [
        {
          id,
          version,
          number: index + 1,
          reviewState: open.length > 0 ? (approval ?? 'waived') : 'sent',
          timing: timingOf(services, scheduledAt, open),
          scheduledTime: scheduledAt.toISOString(),
          ...(stories.get(id) ?? NO_DECISIONS),
          previews: previewsOf(link, open.length > 0 ? open : rows, attachments),
        },
      ];
    });
    const pages = paginate(all);
    const page = Math.min(wantedPage, pages.length);
    return {
      path: link.path,
      workspace: link.workspace.name,
      timeZone: link.workspace.timeZone,
      expiresAt: link.expiresAt.toISOString(),
      total: all.length,
      waiting: all.filter(({ reviewState }) => reviewState === 'pending').length,
      page,
      pages: pages.length,
      posts: pages[page - 1] ?? [],
    };
  };
  return services.db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

/** Only a file that one of the link's posts sends. */
export async function fileOfLink(db: Db, link: OpenLink, id: string): Promise<Media> {
  const [found] = await db
    .select({ file: media })
    .from(postMedia)
    .innerJoin(media, eq(media.id, postMedia.mediaId))
    .innerJoin(deliveries, and(eq(deliveries.postId, postMedia.postId), notCancelled))
    .where(and(eq(media.id, id), inArray(postMedia.postId, postIdsOf(db, link.id))))
    .limit(1);
  if (!found) throw notFound('That file');
  return found.file;
}

function loadRows(db: Db, link: OpenLink) {
  return db
    .select({ post: posts, delivery: deliveries, name: channels.name, handle: channels.handle })
    .from(posts)
    .innerJoin(deliveries, and(eq(deliveries.postId, posts.id), notCancelled))
    .leftJoin(channels, eq(channels.id, deliveries.channelId))
    .where(inArray(posts.id, postIdsOf(db, link.id)))
    .orderBy(posts.scheduledAt, posts.id, deliveries.network, channels.name);
}

function timingOf(services: Services, time: Date, open: Row[]): ReviewPost['timing'] {
  if (!open.some(({ delivery }) => ['scheduled', 'reminded'].includes(delivery.state))) return 'unset';
  if (time > services.clock()) return 'ahead';
  return time < lateBefore(services) ? 'stale' : 'passed';
}

function previewsOf(link: OpenLink, rows: Row[], attachments: Attachments): ReviewPreview[] {
  const previews = new Map<string, ReviewPreview>();
  for (const { post, delivery, name: accountName, handle } of rows) {
    const { network, ownText, options } = delivery;
    const name = accountName ?? link.workspace.name;
    const files = attachments.ofDelivery(delivery).media.map((file) => toPreviewFile(link, file));
    const content = { network, text: ownText ?? post.text, options, media: files };
    const key = JSON.stringify(content);
    const same = previews.get(key);
    if (same) same.alsoOn.push(name);
    else previews.set(key, { ...content, name, handle, alsoOn: [] });
  }
  return [...previews.values()];
}

function toPreviewFile({ path }: OpenLink, { id, kind, altText, width, height, durationMs }: Media) {
  const folder = `${path}/files/${id}`;
  const url = kind === 'video' ? `${folder}/video` : undefined;
  return { type: kind, altText, width, height, durationMs, thumbnailUrl: `${folder}/thumbnail`, url };
}

function paginate(all: ReviewPost[]): ReviewPost[][] {
  let page: ReviewPost[] = [];
  const pages = [page];
  let [previews, bytes] = [0, 0];
  for (const post of all) {
    const size = Buffer.byteLength(JSON.stringify(post.previews));
    if (page.length > 0 && (previews + post.previews.length > PAGE_PREVIEWS || bytes + size > PAGE_BYTES)) {
      [page, previews, bytes] = [[], 0, 0];
      pages.push(page);
    }
    page.push(post);
    previews += post.previews.length;
    bytes += size;
  }
  return pages;
}
