import { engagementOf, followersOf } from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { avatarPath, mediaPath, postPath } from '../../../pages/paths.ts';
import type { Account } from '../../profiles.ts';
import { graphTime } from '../graph/call.ts';
import type { Fields } from '../graph/fields.ts';
import { expanded } from '../graph/paging.ts';
import { listComments } from './comments.ts';

export const ACCOUNT_FIELDS: Fields<Account> = {
  id: (account) => account.id,
  username: (account) => account.handle,
  name: (account) => account.name,
  profile_picture_url: (account, { origin, world }) => origin + avatarPath(world, account),
  followers_count: (account, { world }) => followersOf(account, world.now()),
  follows_count: () => 40,
  media_count: (account, { world }) => world.posts.newestOf(account).length,
};

export const MEDIA_FIELDS: Fields<Post> = {
  id: (post) => post.id,
  caption: (post) => post.text || undefined,
  timestamp: (post) => graphTime(post.publishedAt),
  username: (post) => post.account.handle,
  shortcode: (post) => post.id,
  permalink: (post, { origin, world }) => origin + postPath(world, post),
  media_type: ({ media }) => (media.length > 1 ? 'CAROUSEL_ALBUM' : media[0]?.video ? 'VIDEO' : 'IMAGE'),
  media_product_type: productTypeOf,
  media_url: ({ media: [photo] }, { origin, world }) => photo && origin + mediaPath(world, photo),
  // The sandbox decodes no frames, so only a reel with a cover has one.
  thumbnail_url: ({ cover }, { origin, world }) => cover && origin + mediaPath(world, cover),
  alt_text: ({ media }) => (media.length === 1 ? media[0]?.altText : undefined),
  children: ({ media }) => (media.length > 1 ? { data: media.map(({ id }) => ({ id })) } : undefined),
  like_count: (post, { world }) => engagementOf(world, post).likes,
  comments_count: (post, { world }) => engagementOf(world, post).comments,
  is_comment_enabled: (post) => !post.commentsOff,
  comments(post, call, field) {
    const list = listComments(expanded(call, field, `${post.id}/comments`), post);
    return list.data.length > 0 ? list : undefined;
  },
  shares_count: (post, { world }) => engagementOf(world, post).shares,
  saved_count: (post, { world }) => engagementOf(world, post).saves,
};

export function productTypeOf({ format }: Post): string {
  return format === 'reel' ? 'REELS' : format === 'story' ? 'STORY' : 'FEED';
}
