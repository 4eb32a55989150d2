import { engagementOf, followersOf } from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import { avatarPath, feedPath, mediaPath, postPath } from '../../../pages/paths.ts';
import type { Account } from '../../profiles.ts';
import { instagramOf } from '../accounts.ts';
import { issuePageToken } from '../grants.ts';
import { flagOf, graphTime, requireScopes, type Call } from '../graph/call.ts';
import { viewerOf, type Fields } from '../graph/fields.ts';
import { expanded } from '../graph/paging.ts';
import type { Field } from '../graph/parse-fields.ts';
import { ACCOUNT_FIELDS } from '../instagram/fields.ts';
import { findPlace } from '../places.ts';
import { tasksOn } from '../settings.ts';
import { listComments } from './comments.ts';
import type { Photo } from './photos.ts';

export const PAGE_FIELDS: Fields<Account> = {
  id: (page) => page.id,
  name: (page) => page.name,
  username: (page) => page.handle,
  category: () => 'Local business',
  link: (page, { origin, world }) => origin + feedPath(world, page),
  location: (page) => findPlace(page.id)?.location,
  tasks: (page, { world }) => tasksOn(world, page),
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

export const POST_FIELDS: Fields<Post> = {
  id: graphIdOf,
  message: (post) => post.text || undefined,
  created_time: (post) => graphTime(post.publishedAt),
  updated_time(post, { world }) {
    const lastComment = world.comments.under(post).at(-1);
    return graphTime(Math.max(post.editedAt ?? post.publishedAt, lastComment?.writtenAt ?? 0));
  },
  permalink_url: (post, { origin, world }) => origin + postPath(world, post),
  is_published: () => true,
  from: ({ account }) => ({ id: account.id, name: account.name }),
  full_picture: ({ media: [photo] }, { origin, world }) => photo && origin + mediaPath(world, photo),
  attachments: attachmentsOf,
  shares(post, { world }) {
    const { shares } = engagementOf(world, post);
    return shares > 0 ? { count: shares } : undefined;
  },
  reactions: likesOf,
  likes: likesOf,
  comments: (post, call, field) => listComments(expanded(call, field, `${graphIdOf(post)}/comments`), post),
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

function likesOf(post: Post, call: Call, { modifiers }: Field) {
  requireScopes(call, 'pages_read_user_content');
  const total = engagementOf(call.world, post).likes;
  return { data: [], summary: flagOf(modifiers, 'summary') ? { total_count: total } : undefined };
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
