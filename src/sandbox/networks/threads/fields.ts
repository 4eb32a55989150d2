import { avatarPath, mediaPath } from '../../pages/paths.ts';
import { graphTime } from '../meta/graph/call.ts';
import type { Account } from '../profiles.ts';
import type { Fields } from './call.ts';
import { repliesTo, type Entry } from './entries.ts';
import { shortcodeOf, threads } from './profile.ts';
import { firstTagIn, linksIn } from './text.ts';

export const ACCOUNT_FIELDS: Fields<Account> = {
  id: ({ id }) => id,
  username: ({ handle }) => handle,
  name: ({ name }) => name,
  threads_profile_picture_url: (account, { origin, world }) => origin + avatarPath(world, account),
};

export const ENTRY_FIELDS: Fields<Entry> = {
  id: ({ id }) => id,
  text: ({ text }) => text || undefined,
  username: ({ author }) => author.handle,
  owner: ({ author }, { account }) => (author.id === account.id ? { id: author.id } : undefined),
  timestamp: ({ publishedAt }) => graphTime(publishedAt),
  shortcode: ({ id }) => shortcodeOf(id),
  permalink: ({ id, author }, { origin, world }) =>
    origin + world.root + threads.path + threads.postPath({ id, account: author }),
  media_product_type: () => 'THREADS',
  media_type: mediaTypeOf,
  media_url: ({ media: [first] }, { origin, world }) => first && origin + mediaPath(world, first),
  thumbnail_url: () => undefined,
  children: ({ media }) => (media.length > 1 ? { data: media.map(({ id }) => ({ id })) } : undefined),
  alt_text: ({ media }) => (media.length === 1 ? media[0]?.altText : undefined),
  link_attachment_url: ({ post, text, media }) =>
    media.length > 0 ? undefined : (post?.link ?? linksIn(text)[0]),
  topic_tag: ({ post, text }) => post?.options?.topic_tag ?? firstTagIn(text),
  is_quote_post: () => false,
  is_reply: ({ replyTo }) => replyTo !== undefined,
  is_reply_owned_by_me: ({ replyTo, author }, { account }) =>
    replyTo !== undefined && author.id === account.id,
  has_replies: (entry, { world }) => repliesTo(world, entry).length > 0,
  root_post: ({ rootId }) => rootId && { id: rootId },
  replied_to: ({ replyTo }) => replyTo && { id: replyTo },
  hide_status: ({ replyTo, comment }) => replyTo && (comment?.hidden ? 'HIDDEN' : 'NOT_HUSHED'),
};

function mediaTypeOf({ media }: Entry): string {
  if (media.length === 0) return 'TEXT_POST';
  if (media.length > 1) return 'CAROUSEL_ALBUM';
  return media[0]?.video ? 'VIDEO' : 'IMAGE';
}
