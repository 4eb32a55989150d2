import { z } from 'zod';
import { NetworkError, withoutEffect } from '../outcome.ts';
import { callBluesky, type BlueskyHosts, type Session } from './api.ts';
import { isRefusal } from './errors.ts';
import { facetsIn } from './facets.ts';
import { authorOf, keyOf } from './record-keys.ts';

export const POSTS = 'app.bsky.feed.post';

export const postUri = z
  .string()
  .max(300)
  .regex(/^at:\/\/did:[\w.:%-]+\/app\.bsky\.feed\.post\/[\w.:~-]+$/);
export const reference = z.object({ uri: postUri, cid: z.string().max(200) });
export type Reference = z.infer<typeof reference>;

export const postRecord = z.object({
  text: z.string(),
  createdAt: z.coerce.date(),
  reply: z.object({ root: reference, parent: reference }).optional(),
  embed: z.object({ $type: z.string() }).optional().catch(undefined),
});
export const storedPost = reference.extend({ value: postRecord });
export type StoredPost = z.infer<typeof storedPost>;

/** One record of an account's own. */
export interface Slot {
  repo: string;
  collection: string;
  rkey: string;
}

export const postAt = (repo: string, rkey: string): Slot => ({ repo, collection: POSTS, rkey });

export const postUrl = ({ site }: BlueskyHosts, uri: string) =>
  `${site}/profile/${authorOf(uri)}/post/${keyOf(uri)}`;

/** The account's own server answers this at once, unlike Bluesky's lists, so its "not found" is proof. */
export async function readRecord<Shape>(session: Session, slot: Slot, shape: z.ZodType<Shape>) {
  try {
    return await callBluesky(session, 'com.atproto.repo.getRecord', { query: { ...slot } }, shape);
  } catch (error) {
    if (!isRefusal(error, 'RecordNotFound')) throw error;
    return undefined;
  }
}

export interface NewPost {
  text: string;
  embed?: object | undefined;
  reply?: { root: Reference; parent: Reference } | undefined;
}

/** Where a reply to this post hangs. */
export function replyRefs({ uri, cid }: Reference, { reply }: Pick<NewPost, 'reply'>) {
  const parent = { uri, cid };
  return { parent, root: reply?.root ?? parent };
}

/** Writes a post only if its key is free, so a repeat can never double it. Gives whichever post the key then holds. */
export async function putPost(session: Session, slot: Slot, post: NewPost, now: Date) {
  const facets = await facetsIn(session, post.text).catch(withoutEffect);
  const record = {
    $type: POSTS,
    ...post,
    ...(facets.length > 0 && { facets }),
    createdAt: now.toISOString(),
  };
  try {
    const body = { ...slot, record, swapRecord: null };
    return {
      ...(await callBluesky(session, 'com.atproto.repo.putRecord', { body }, reference)),
      text: post.text,
    };
  } catch (error) {
    if (!isRefusal(error, 'InvalidSwap')) throw error;
    // The key is taken, so a failure to read it must not pass for a post that was never made.
    const held = await readRecord(session, slot, storedPost).catch(() => undefined);
    if (!held) throw new NetworkError('unknown', 'Bluesky has the post already, but did not show it.');
    return { uri: held.uri, cid: held.cid, text: held.value.text };
  }
}

export async function newestPosts(session: Session, repo: string): Promise<StoredPost[]> {
  const listed = z.object({ records: z.array(storedPost.optional().catch(undefined)) });
  const query = { repo, collection: POSTS, limit: '50' };
  const { records } = await callBluesky(session, 'com.atproto.repo.listRecords', { query }, listed);
  return records.slice(0, Number(query.limit)).flatMap((record) => record ?? []);
}
