import { findAccount } from '../../core/accounts.ts';
import { isTopLevel } from '../../core/comments.ts';
import { engagementOf } from '../../core/engagement.ts';
import { isRetired } from '../../core/settings.ts';
import type { World } from '../../core/world.ts';
import { avatarPath, mediaPath } from '../../pages/paths.ts';
import type { Account, Person } from '../profiles.ts';
import { findBlob } from './blobs.ts';
import { gateUriOf } from './gates.ts';
import type { BlobRef } from './lexicon.ts';
import { likeOf } from './likes.ts';
import { POST } from './names.ts';
import { postUri } from './people.ts';
import { cardIn, mediaIn } from './posts.ts';
import { findRecord, refTo, replyOf, type StoredRecord } from './records.ts';

/** Who is reading, and at which address. */
export type Viewer = { world: World; account: Account; origin: string };

export function personView({ world, origin }: Viewer, { id: did, handle, name: displayName }: Person) {
  const account = findAccount(world, 'bluesky', did);
  return { did, handle, displayName, avatar: account && origin + avatarPath(world, account), labels: [] };
}

/** Every count is optional, so a retired one is just left out. */
export function counts(world: World, figures: Record<string, number>) {
  return Object.fromEntries(Object.entries(figures).filter(([name]) => !isRetired(world, name)));
}

/** What posts and notifications have in common. */
export function recordView(viewer: Viewer, record: StoredRecord) {
  return {
    ...refTo(record),
    author: personView(viewer, record.author),
    record: record.shown ?? record.value,
    indexedAt: new Date(record.indexedAt).toISOString(),
    labels: [],
  };
}

export function postView(viewer: Viewer, record: StoredRecord) {
  const { world, account } = viewer;
  const post = postOf(world, record);
  const { likes = 0, shares = 0, saves = 0 } = post ? engagementOf(world, post) : {};
  const like = likeOf(world, account, record.uri);
  const gate = findRecord(world, gateUriOf(record.uri));
  return {
    ...recordView(viewer, record),
    embed: embedView(viewer, record),
    ...counts(world, {
      likeCount: likes + (like ? 1 : 0),
      repostCount: shares,
      replyCount: repliesTo(world, record).length,
      quoteCount: Math.floor(shares / 3),
      bookmarkCount: saves,
    }),
    viewer: { like },
    threadgate: gate && { ...refTo(gate), record: gate.value, lists: [] },
  };
}

/** Hidden replies are listed like any other: only the first post's gate tells them apart. */
export function threadView(viewer: Viewer, uri: string, depth: number, height: number): object {
  const record = findRecord(viewer.world, uri);
  if (!record) return { $type: 'app.bsky.feed.defs#notFoundPost', uri, notFound: true };
  const parent = height > 0 ? replyOf(record)?.parent : undefined;
  const replies = depth > 0 ? repliesTo(viewer.world, record) : undefined;
  return {
    $type: 'app.bsky.feed.defs#threadViewPost',
    post: postView(viewer, record),
    parent: parent && threadView(viewer, parent.uri, 0, height - 1),
    replies: replies?.map((reply) => threadView(viewer, reply, depth - 1, 0)),
  };
}

function postOf(world: World, { isComment, postId = '' }: StoredRecord) {
  return isComment ? undefined : world.posts.find(postId);
}

function repliesTo(world: World, record: StoredRecord): string[] {
  const post = postOf(world, record);
  if (!post) return world.comments.under({ id: record.uri }).map(({ id }) => id);
  const comments = world.comments.under(post).filter(isTopLevel);
  return [...world.posts.repliesTo(post).map(postUri), ...comments.map(({ id }) => id)];
}

function embedView({ world, origin }: Viewer, { author, ...record }: StoredRecord) {
  const value = record.shown ?? record.value;
  if (value.$type !== POST || !value.embed) return undefined;
  const addressOf = (blob: BlobRef | undefined) => {
    const media = blob && findBlob(world, { ...author, network: 'bluesky' }, blob)?.media;
    return media && origin + mediaPath(world, media);
  };
  const $type = `${value.embed.$type}#view`;
  const card = cardIn(value);
  if (card) return { $type, external: { ...card, thumb: addressOf(card.thumb) } };
  if (value.embed.$type === 'app.bsky.embed.video') {
    const { video, alt, aspectRatio } = value.embed;
    return { $type, cid: video.ref.$link, playlist: addressOf(video), alt, aspectRatio };
  }
  const isGrid = value.embed.$type === 'app.bsky.embed.images';
  const images = mediaIn(value).map(({ blob, alt, aspectRatio }) => ({
    ...(isGrid ? { thumb: addressOf(blob) } : { $type: `${$type}Image`, thumbnail: addressOf(blob) }),
    fullsize: addressOf(blob),
    alt,
    aspectRatio,
  }));
  return isGrid ? { $type, images } : { $type, items: images };
}
