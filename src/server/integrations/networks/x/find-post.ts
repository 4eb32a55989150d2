import { z } from 'zod';
import { findLinks, splitAroundLinks } from '../../../../domain/text/links.ts';
import type { Sending } from '../publisher.ts';
import { sameLink, sameText, searchStart } from '../same-post.ts';
import { asAccount, callX, type XApp } from './api.ts';
import { nextPart, type Part } from './parts.ts';

const MAX_PAGES = 10;
const ESCAPES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
const SHORT_LINK = /https?:\/\/t\.co\/\w+/g;
const LEADING_MENTIONS = /^(?:@\w+\s+)+/;

const references = z.array(z.object({ type: z.string(), id: z.string() })).optional();
const storedPost = z.object({
  id: z.string(),
  text: z.string(),
  entities: z
    .object({ urls: z.array(z.object({ url: z.string(), expanded_url: z.string().optional() })).optional() })
    .optional(),
  attachments: z.object({ media_keys: z.array(z.string()).optional() }).optional(),
  // X has two spellings of this field.
  referenced_tweets: references,
  referenced_posts: references,
});
type StoredPost = z.infer<typeof storedPost>;

const timeline = z.object({
  data: z.array(storedPost).default([]),
  meta: z.object({ next_token: z.string().optional() }),
});

/** The ids of the account's posts since the call that could be ours, oldest first, and of all that were read. */
export async function findOnTimeline(app: XApp, sending: Sending, calledAt: Date) {
  const part = nextPart(sending);
  const query = new URLSearchParams({
    start_time: searchStart(calledAt)
      .toISOString()
      .replace(/\.\d+Z$/, 'Z'),
    max_results: '100',
    'tweet.fields': 'entities,attachments,referenced_tweets',
  });
  const read: StoredPost[] = [];
  for (let page = 0; page < MAX_PAGES; page += 1) {
    const path = `/2/users/${sending.account.id}/tweets?${query.toString()}`;
    const { data, meta } = await callX(app, { ...asAccount(sending), path }, timeline);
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

  const parent = (post.referenced_tweets ?? post.referenced_posts)?.find(({ type }) => type === 'replied_to');
  return (
    mediaIds.length === 0 && parent?.id === part.parentId && hasLinks(post, part) && hasWords(post, part)
  );
}

// X shortens every link, and lists beside the text where each one leads.
function hasLinks({ text, entities }: StoredPost, part: Part): boolean {
  const sent = findLinks(part.text);
  const stored = (text.match(SHORT_LINK) ?? []).map(
    (short) => entities?.urls?.find(({ url }) => url === short)?.expanded_url ?? short,
  );
  return stored.length === sent.length && sent.every((link, index) => sameLink(link, stored[index] ?? ''));
}

// X escapes the text that it stores, and may open a reply with the names in the conversation.
function hasWords({ text }: StoredPost, part: Part): boolean {
  const plain = (pieces: string[]) => {
    const joined = pieces.join('<link>');
    return part.parentId ? joined.replace(LEADING_MENTIONS, '') : joined;
  };
  const unescaped = text.replace(/&(?:amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? escape);
  return sameText(plain(unescaped.split(SHORT_LINK)), plain(splitAroundLinks(part.text)));
}
