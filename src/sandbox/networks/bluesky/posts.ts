import { addComment, addReply } from '../../core/comments.ts';
import { nextId } from '../../core/counters.ts';
import type { Post } from '../../core/posts.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { checkBlob, dropBlob, findBlob, pinBlob } from './blobs.ts';
import { invalidRequest } from './errors.ts';
import { isShut } from './gates.ts';
import type { BlobRef, PostValue, StrongRef } from './lexicon.ts';
import { partsOf, POST } from './names.ts';
import { recall, recordsOf, rootOf, saveRecord, type StoredRecord } from './records.ts';

type Shown = { blob: BlobRef; alt?: string; aspectRatio?: { width: number; height: number } };

/** The pictures or the video of a post. */
export function mediaIn({ embed }: PostValue): Shown[] {
  if (!embed || 'external' in embed) return [];
  if (embed.$type === 'app.bsky.embed.video') return [{ ...embed, blob: embed.video }];
  const images = embed.$type === 'app.bsky.embed.images' ? embed.images : embed.items;
  return images.map((item) => ({ ...item, blob: item.image }));
}

export function cardIn({ embed }: PostValue) {
  return embed?.$type === 'app.bsky.embed.external' ? embed.external : undefined;
}

/** Bluesky would store a reply with a wrong reference and then misplace it. Here it is refused. */
export function checkPost(world: World, account: Account, value: PostValue): void {
  for (const blob of blobsIn(value)) checkBlob(world, account, blob);
  if (!value.reply) return;
  const parent = checkRef(world, value.reply.parent);
  if (rootOf(parent).uri !== checkRef(world, value.reply.root).uri) {
    throw invalidRequest('reply.root is not the first post of the thread that reply.parent is in');
  }
}

export function checkRef(world: World, { uri, cid }: StrongRef): StoredRecord {
  const record = recall(world, uri);
  if (
    record?.uri !== uri ||
    record.value.$type !== POST ||
    ![record.cid, ...(record.oldCids ?? [])].includes(cid)
  ) {
    throw invalidRequest(`No post has had the uri ${uri} and the cid ${cid}`);
  }
  return record;
}

/** As on X, a reply to the account's own post is a post, and a reply to anybody else's is a comment. */
export function storePost(world: World, account: Account, uri: string, value: PostValue): StoredRecord {
  for (const blob of blobsIn(value)) pinBlob(world, account, blob);
  const parent = value.reply && recall(world, value.reply.parent.uri);
  const record = { uri, value, author: account, indexedAt: world.now() };
  if (!parent || (!parent.isComment && parent.account.id === account.id)) {
    const post = postOf(world, account, uri, value);
    const stored = saveRecord(world, { ...record, account, postId: post.id });
    const threadId = value.reply && recall(world, value.reply.root.uri)?.postId;
    world.posts.add({ ...post, replyTo: parent?.postId, threadId });
    return stored;
  }
  const place = { account: parent.account, postId: parent.postId };
  const stored = saveRecord(world, { ...record, ...place, isComment: true });
  const draft = { id: uri, author: account, text: value.text };
  const post = world.posts.find(parent.postId ?? '');
  if (parent.isComment) addReply(world, { ...place, id: parent.uri }, draft);
  else if (post) addComment(world, post, draft);
  return stored;
}

/** A blob goes with the last post that uses it, even if it has been uploaded again for another. */
export function dropBlobsOf(world: World, account: Account, deleted: PostValue): void {
  const kept = recordsOf(world, account, POST).flatMap(({ value }) =>
    value.$type === POST ? blobsIn(value) : [],
  );
  for (const blob of blobsIn(deleted))
    if (!kept.some(({ ref }) => ref.$link === blob.ref.$link)) dropBlob(world, account, blob);
}

function postOf(world: World, account: Account, uri: string, value: PostValue): Post {
  const { text, langs, tags, createdAt, embed } = value;
  const [shown, card] = [mediaIn(value), cardIn(value)];
  const bytes = Buffer.from(text);
  // Bluesky takes any offsets, so a test can judge them only by the text that they cover.
  const facets = value.facets?.map((facet) => ({
    ...facet,
    text: bytes.subarray(facet.index.byteStart, facet.index.byteEnd).toString(),
  }));
  const aspectRatios = shown.length > 0 ? shown.map(({ aspectRatio }) => aspectRatio ?? null) : undefined;
  return {
    id: nextId(world),
    key: partsOf(uri).rkey,
    account,
    text,
    media: shown.flatMap(({ blob, alt }) => {
      const media = findBlob(world, account, blob)?.media;
      return media ? { ...media, altText: alt || undefined } : [];
    }),
    // The pages make a link of this, and a card may hold any scheme.
    link: card && /^https?:/i.test(card.uri) ? card.uri : undefined,
    cover: card?.thumb && findBlob(world, account, card.thumb)?.media,
    options: { uri, createdAt, facets, langs, tags, embed: embed?.$type, external: card, aspectRatios },
    commentsOff: isShut(world, value.reply?.root.uri ?? uri),
    publishedAt: world.now(),
  };
}

function blobsIn(value: PostValue): BlobRef[] {
  const { embed } = value;
  const captions = embed?.$type === 'app.bsky.embed.video' ? embed.captions : undefined;
  const others = [cardIn(value)?.thumb, ...(captions ?? []).map(({ file }) => file)];
  return [...mediaIn(value).map(({ blob }) => blob), ...others.flatMap((blob) => blob ?? [])];
}
