import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Review, ReviewEntry, ReviewPreview, ReviewTile } from '../../../contract/review-page.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { isReviewable, REVIEWABLE_STATES, type Approval } from '../../../domain/posts/approval.ts';
import type { DeliveryState } from '../../../domain/posts/delivery.ts';
import { previewedText, type Ordering } from '../../../domain/sales/order-words.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { findCover } from '../media/cover.ts';
import type { Media } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { loadAttachments, type Attachments } from '../posts/attachments.ts';
import { hasCover } from '../posts/covers.ts';
import { lateBefore } from '../posts/decide-holds.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, postMedia, posts } from '../posts/tables.ts';
import { viewShop } from '../sales/shops.ts';
import type { Services } from '../services.ts';
import { NO_DECISIONS, decisionsOf } from './client-history.ts';
import { postIdsOf, type OpenLink } from './review-links.ts';

const PAGE_TILES = 100;
const TILE_LETTERS = 120;

type Row = Awaited<ReturnType<typeof loadRows>>[number];
type Outline = Awaited<ReturnType<typeof loadOutline>>[number];

const notCancelled = ne(deliveries.state, 'cancelled');

/**
 * One post if the link has it, or else a page of the overview. Reads from one snapshot, so that a version is never
 * shown with another version's files.
 */
export function readReview(
  services: Services,
  link: OpenLink,
  wanted: { page: number; post?: string | undefined },
): Promise<Review> {
  const read = async (db: Db): Promise<Review> => {
    const all = await loadOutline({ ...services, db }, link);
    const place = all.findIndex(({ id }) => id === wanted.post);
    const isOpened = place >= 0;
    const pages = Math.max(1, Math.ceil(all.length / PAGE_TILES));
    const page = isOpened ? Math.floor(place / PAGE_TILES) + 1 : Math.min(wanted.page, pages);
    const shown = isOpened
      ? all.slice(place, place + 1)
      : all.slice((page - 1) * PAGE_TILES, page * PAGE_TILES);
    const full = await fillIn({ ...services, db }, link, shown);
    const those = (state: Approval) => all.filter(({ reviewState }) => reviewState === state);
    return {
      path: link.path,
      workspace: link.workspace.name,
      timeZone: link.workspace.timeZone,
      expiresAt: link.expiresAt.toISOString(),
      total: all.length,
      counts: {
        pending: those('pending').length,
        changes: those('changes').length,
        approved: those('approved').length,
      },
      waiting: those('pending'),
      page,
      pages,
      tiles: isOpened ? [] : full.map(toTile),
      opened:
        isOpened && full[0]
          ? { ...full[0], previous: all[place - 1]?.id, next: all[place + 1]?.id }
          : undefined,
    };
  };
  return services.db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

/** Every post of the link, without its words or files. Those that have no time yet come last. */
async function loadOutline(services: Services, link: OpenLink) {
  const { db } = services;
  const has = (states: DeliveryState[]) => hasDelivery(inArray(deliveries.state, states)).mapWith(Boolean);
  const { id, version, approval, scheduledAt } = posts;
  const rows = await db
    .select({
      id,
      version,
      approval,
      scheduledAt,
      isOpen: has(REVIEWABLE_STATES),
      isTimed: has(['scheduled', 'reminded']),
    })
    .from(posts)
    .where(and(inArray(id, postIdsOf(db, link.id)), hasDelivery(notCancelled)))
    .orderBy(scheduledAt, id);
  const lacksTime = ({ isOpen, isTimed }: (typeof rows)[number]) => Number(isOpen && !isTimed);
  return rows
    .toSorted((a, b) => lacksTime(a) - lacksTime(b))
    .map((row, index): Omit<ReviewEntry, 'edition' | 'own' | 'other'> => ({
      id: row.id,
      version: row.version,
      number: index + 1,
      reviewState: row.isOpen ? (row.approval ?? 'waived') : 'sent',
      timing: lacksTime(row) ? 'unset' : timingOf(services, row.scheduledAt),
      scheduledTime: row.scheduledAt.toISOString(),
    }));
}

async function fillIn(services: Services, link: OpenLink, shown: Outline[]) {
  const { db } = services;
  const ids = idsOf(shown);
  const byPost = groupBy(await loadRows(db, ids), ({ post }) => post.id);
  const attachments = await loadAttachments(db, ids);
  const decisions = await decisionsOf(db, link.id, ids);
  const shop = await viewShop(services, link.workspace.id);
  return shown.map((entry) => {
    const rows = byPost.get(entry.id) ?? [];
    const open = rows.filter(({ delivery }) => isReviewable(delivery));
    const previews = previewsOf(link, open.length > 0 ? open : rows, attachments, shop);
    return { ...entry, ...(decisions.get(entry.id) ?? NO_DECISIONS), previews };
  });
}

function toTile({ previews, ...entry }: ReviewEntry & { previews: ReviewPreview[] }): ReviewTile {
  const files = previews.find((preview) => preview.media.length > 0)?.media ?? [];
  const text = previews[0]?.text ?? '';
  const start = firstCharacters(text, TILE_LETTERS);
  return {
    ...entry,
    start: start === text ? text : `${start}…`,
    picture: files[0],
    files: files.length,
    networks: [...new Set(previews.map(({ network }) => network))],
  };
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
  if (found) return found.file;
  const asCover = and(
    hasCover(link.workspace.id, id),
    notCancelled,
    inArray(deliveries.postId, postIdsOf(db, link.id)),
  );
  const cover = (await db.$count(deliveries, asCover)) > 0 && (await findCover(db, link.workspace.id, id));
  if (!cover) throw notFound('That file');
  return cover;
}

function loadRows(db: Db, postIds: string[]) {
  return db
    .select({ post: posts, delivery: deliveries, name: channels.name, handle: channels.handle })
    .from(posts)
    .innerJoin(deliveries, and(eq(deliveries.postId, posts.id), notCancelled))
    .leftJoin(channels, eq(channels.id, deliveries.channelId))
    .where(inArray(posts.id, postIds))
    .orderBy(deliveries.network, channels.name);
}

function timingOf(services: Services, time: Date): ReviewEntry['timing'] {
  if (time > services.clock()) return 'ahead';
  return time < lateBefore(services) ? 'stale' : 'passed';
}

function previewsOf(link: OpenLink, rows: Row[], attachments: Attachments, shop: Ordering): ReviewPreview[] {
  const previews = new Map<string, ReviewPreview>();
  for (const { post, delivery, name: accountName, handle } of rows) {
    const { network, ownText, options } = delivery;
    const name = accountName ?? link.workspace.name;
    const { media: own } = attachments.ofDelivery(delivery);
    const text = previewedText(network, { text: ownText ?? post.text, media: own, options }, shop);
    const content = { network, text, options, media: own.map((file) => toPreviewFile(link, file)) };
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
