import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { engagementOf, followersOf } from '../../core/engagement.ts';
import type { Post } from '../../core/posts.ts';
import { asParams, entryOf, listOf, originOf } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { avatarPath, feedPath, mediaPath, postPath } from '../../pages/paths.ts';
import type { Account } from '../profiles.ts';
import { ok, parse, tiktokError } from './errors.ts';
import { admit, requireScope } from './oauth.ts';

type Field<Item> = (item: Item, world: World, origin: string) => unknown;

const READS_A_MINUTE = 600;

const USER_FIELDS: Record<string, [scope: string, read: Field<Account>]> = {
  open_id: ['basic', ({ id }) => id],
  union_id: ['basic', ({ id }) => `union-${id}`],
  display_name: ['basic', ({ name }) => name],
  avatar_url: ['basic', (account, world, origin) => origin + avatarPath(world, account)],
  username: ['profile', ({ handle }) => handle],
  profile_deep_link: ['profile', (account, world, origin) => origin + feedPath(world, account)],
  bio_description: ['profile', () => 'A sample account in the sandbox.'],
  is_verified: ['profile', () => false],
  follower_count: ['stats', (account, world) => followersOf(account, world.now())],
  following_count: ['stats', () => 40],
  likes_count: [
    'stats',
    (account, world) =>
      world.posts.newestOf(account).reduce((sum, post) => sum + engagementOf(world, post).likes, 0),
  ],
  video_count: ['stats', (account, world) => world.posts.countSince(account, 0)],
};

const VIDEO_FIELDS: Record<string, Field<Post>> = {
  id: ({ id }) => id,
  create_time: ({ publishedAt }) => unixSeconds(publishedAt),
  title: ({ title, text }) => (title ?? text).slice(0, 150),
  video_description: ({ text }) => text.slice(0, 150),
  share_url: (post, world, origin) => origin + postPath(world, post),
  embed_link: (post, world, origin) => origin + postPath(world, post),
  cover_image_url: ({ account, media: [first] }, world, origin) =>
    origin + (first && !first.video ? mediaPath(world, first) : avatarPath(world, account)),
  duration: ({ media }) => Math.round(media[0]?.video?.seconds ?? 0),
  width: ({ media }) => media[0]?.video?.width,
  height: ({ media }) => media[0]?.video?.height,
  view_count: (post, world) => engagementOf(world, post).views,
  like_count: (post, world) => engagementOf(world, post).likes,
  comment_count: (post, world) => engagementOf(world, post).comments,
  share_count: (post, world) => engagementOf(world, post).shares,
};

const listSchema = z.strictObject({
  max_count: z.int().min(1).max(20).default(10),
  cursor: z.int().optional(),
});
const querySchema = z.strictObject({
  filters: z.strictObject({ video_ids: z.array(z.string()).min(1).max(20) }),
});

export function serveReads(app: FastifyInstance, world: World): void {
  const videoViewer = (request: FastifyRequest) => {
    const fields = askedFields(world, request, VIDEO_FIELDS);
    return (post: Post) =>
      Object.fromEntries(fields.map(([name, read]) => [name, read(post, world, originOf(request))]));
  };

  app.get('/v2/user/info/', (request) => {
    const grant = admit(world, request, 'user.info.basic', READS_A_MINUTE);
    const values = askedFields(world, request, USER_FIELDS).map(([name, [scope, read]]) => {
      requireScope(grant, `user.info.${scope}`);
      return [name, read(grant.account, world, originOf(request))] as const;
    });
    return ok({ user: Object.fromEntries(values) });
  });

  app.post('/v2/video/list/', (request) => {
    const { account } = admit(world, request, 'video.list', READS_A_MINUTE);
    const { max_count: most, cursor } = parse(listSchema, request.body);
    const posts = world.posts
      .newestOf(account)
      .filter((post) => isPublic(post) && post.publishedAt < (cursor || Infinity));
    const page = posts.slice(0, most);
    return ok({
      videos: page.map(videoViewer(request)),
      cursor: page.at(-1)?.publishedAt ?? 0,
      has_more: posts.length > most,
    });
  });

  app.post('/v2/video/query/', (request) => {
    const { account } = admit(world, request, 'video.list', READS_A_MINUTE);
    const posts = parse(querySchema, request.body).filters.video_ids.flatMap(
      (id) => world.posts.find(id) ?? [],
    );
    return ok({
      videos: posts
        .filter((post) => post.account.id === account.id && isPublic(post))
        .map(videoViewer(request)),
    });
  });
}

function askedFields<Value>(world: World, request: FastifyRequest, known: Record<string, Value>) {
  const names = listOf(asParams(request.query), 'fields');
  if (names.length === 0) throw tiktokError(400, 'invalid_params', 'The fields parameter is required.');
  return names.map((name) => {
    const field = entryOf(known, name);
    if (!field || isRetired(world, name))
      throw tiktokError(400, 'invalid_params', `The field ${name} is invalid.`);
    return [name, field] as const;
  });
}

function isPublic({ privacy }: Post): boolean {
  return privacy === 'PUBLIC_TO_EVERYONE';
}
