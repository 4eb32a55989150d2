import { z } from 'zod';
import { findLinks, splitAroundLinks } from '../../../../domain/text/links.ts';
import type { Sending } from '../publisher.ts';
import { sameLink, sameText, searchStart } from '../same-post.ts';
import { asAccount, callX, type XApp } from './api.ts';
import type { Part } from './parts.ts';
import {
  LEADING_MENTIONS,
  parentIdOf,
  SHORT_LINK,
  storedPost,
  targetOf,
  unescapedText,
  xTime,
  type StoredPost,
} from './stored-post.ts';

const MAX_PAGES = 10;

const timeline = z.object({
  data: z.array(storedPost).default([]),
  meta: z.object({ next_token: z.string().optional() }),
});

/** The ids of the account's posts since the call that could be this one, oldest first, and of all that were read. */
export async function findOnTimeline(
  app: XApp,
  sender: Pick<Sending, 'account' | 'now'>,
  part: Part,
  calledAt: Date,
  until?: Date,
) {
  const query = new URLSearchParams({
    start_time: xTime(searchStart(calledAt)),
    ...(until && until < searchStart(sender.now()) && { end_time: xTime(until) }),
    max_results: '100',
    'tweet.fields': 'entities,attachments,referenced_tweets,conversation_id',
  });
  const read: StoredPost[] = [];
  for (let page = 0; page < MAX_PAGES; page += 1) {
    const path = `/2/users/${sender.account.id}/tweets?${query.toString()}`;
    const { data, meta } = await callX(app, { ...asAccount(sender), path }, timeline);
    read.push(...data);
    if (!meta.next_token) break;
    query.set('pagination_token', meta.next_token);
  }
  const alike = read.filter((post) => isPart(post, part)).toReversed();
  return { ids: alike.map(({ id }) => id), read: read.map(({ id }) => id) };
}

function isPart(post: StoredPost, part: Part): boolean {
  // A media key is a kind, an underscore and the upload's id, which no other post has.
  const mediaIds = post.attachments?.media_keys?.map((key) => key.split('_').at(-1)) ?? [];
  if (part.mediaIds.length > 0) return part.mediaIds.every((id) => mediaIds.includes(id));
  return mediaIds.length === 0 && hasParent(post, part) && hasLinks(post, part) && hasWords(post, part);
}

function hasParent(post: StoredPost, { parentId }: Part): boolean {
  // An answer to a post that has gone may name no parent, but is still in another's conversation.
  const beginsConversation = (post.conversation_id ?? post.id) === post.id;
  return parentIdOf(post) === parentId && (parentId !== undefined || beginsConversation);
}

function hasLinks(post: StoredPost, part: Part): boolean {
  const sent = findLinks(part.text);
  const stored = (post.text.match(SHORT_LINK) ?? []).map((short) => targetOf(post, short));
  return stored.length === sent.length && sent.every((link, index) => sameLink(link, stored[index] ?? ''));
}

// X may open a reply with the names in the conversation.
function hasWords(post: StoredPost, part: Part): boolean {
  const plain = (pieces: string[]) => {
    const joined = pieces.join('<link>');
    return part.parentId ? joined.replace(LEADING_MENTIONS, '') : joined;
  };
  return sameText(plain(unescapedText(post).split(SHORT_LINK)), plain(splitAroundLinks(part.text)));
}
