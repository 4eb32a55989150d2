import type { Comment } from '../../../core/comments.ts';
import { commentsOn, engagementOf, followersOf } from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { avatarPath, feedPath, mediaPath, postPath } from '../../../pages/paths.ts';
import type { Account } from '../../profiles.ts';
import { instagramOf, isThroughBusiness } from '../accounts.ts';
import { issuePageToken } from '../grants.ts';
import { graphTime, requireScopes, type Call } from '../graph/call.ts';
import { viewerOf, type Fields } from '../graph/fields.ts';
import type { Field } from '../graph/parse-fields.ts';
import { ACCOUNT_FIELDS } from '../instagram/fields.ts';
import type { Photo } from './photos.ts';

export const PAGE_FIELDS: Fields<Account> = {
  id: (page) => page.id,
  name: (page) => page.name,
  username: (page) => page.handle,
  category: () => 'Local business',
  link: (page, { origin, world }) => origin + feedPath(world, page),
  tasks: (page) =>
    isThroughBusiness(page)
      ? ['PROFILE_PLUS_ANALYZE', 'PROFILE_PLUS_CREATE_CONTENT', 'PROFILE_PLUS_MODERATE']
      : ['ADVERTISE', 'ANALYZE', 'CREATE_CONTENT', 'MODERATE', 'MANAGE'],
  picture: (page, { origin, world }) => ({ data: { url: origin + avatarPath(world, page) } }),
  followers_count: (page, { world }) => followersOf(page, world.now()),
  fan_count: (page, { world }) => followersOf(page, world.now()),
  access_token: (page, { world, token, tokenText }) =>
    token?.kind === 'user' ? issuePageToken(world, token, page.id) : tokenText,
  instagram_business_account(page, call, { nested = 'id' }) {
    const view = viewerOf(call, ACCOUNT_FIELDS, nested);
    const account = instagramOf(page);
    return account && call.token?.scopes.includes('instagram_basic') ? view(account) : undefined;
  },
};

export const COMMENT_FIELDS: Fields<Comment> = {
  id: (comment) => comment.id,
  message: (comment) => comment.text,
  created_time: (comment) => graphTime(comment.writtenAt),
  from: (comment) => ({ id: comment.authorId, name: comment.author }),
  like_count: () => 0,
  comment_count: () => 0,
  is_hidden: () => false,
};

export const POST_FIELDS: Fields<Post> = {
  id: graphIdOf,
  message: (post) => post.text || undefined,
  created_time: (post) => graphTime(post.publishedAt),
  permalink_url: (post, { origin, world }) => origin + postPath(world, post),
  is_published: () => true,
  from: ({ account }) => ({ id: account.id, name: account.name }),
  full_picture: ({ media: [photo] }, { origin, world }) => photo && origin + mediaPath(world, photo),
  attachments: attachmentsOf,
  shares(post, { world }) {
    const { shares } = engagementOf(world, post);
    return shares > 0 ? { count: shares } : undefined;
  },
  reactions: (post, call, field) => summarised(call, field, engagementOf(call.world, post).likes, []),
  likes: (post, call, field) => summarised(call, field, engagementOf(call.world, post).likes, []),
  comments(post, call, field) {
    const view = viewerOf(call, COMMENT_FIELDS, field.nested ?? 'created_time,from,message');
    const comments = commentsOn(call.world, post);
    return summarised(call, field, comments.length, comments.map(view));
  },
};

export const PHOTO_FIELDS: Fields<Photo> = {
  id: ({ media }) => media.id,
  created_time: (photo) => graphTime(photo.uploadedAt),
  alt_text_custom: ({ media }) => media.altText,
  page_story_id: ({ page, postId }) => postId && graphIdOf({ account: page, id: postId }),
};

export function graphIdOf({ account, id }: Pick<Post, 'account' | 'id'>): string {
  return `${account.id}_${id}`;
}

function summarised(call: Call, { modifiers }: Field, total: number, items: unknown[]) {
  requireScopes(call, 'pages_read_user_content');
  const wantsSummary = modifiers.summary !== undefined && modifiers.summary !== 'false';
  return {
    data: items.slice(0, Number(modifiers.limit ?? 25)),
    summary: wantsSummary ? { total_count: total } : undefined,
  };
}

function attachmentsOf(post: Post, { origin, world }: Call) {
  const photos = post.media.map((photo) => ({
    type: photo.video ? 'video_inline' : 'photo',
    media_type: photo.video ? 'video' : 'photo',
    target: { id: photo.id },
    media: { image: { src: origin + mediaPath(world, photo) } },
  }));
  if (post.link)
    return { data: [{ type: 'share', media_type: 'link', url: post.link, unshimmed_url: post.link }] };
  if (photos.length === 0) return undefined;
  return { data: photos.length === 1 ? photos : [{ type: 'album', subattachments: { data: photos } }] };
}
