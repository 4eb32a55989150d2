import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { newToken } from '../../core/credentials.ts';
import { download, downloadToSpool } from '../../core/download.ts';
import { readImage, storeImage } from '../../core/images.ts';
import type { Attachment } from '../../core/posts.ts';
import { pollProcessing } from '../../core/processing.ts';
import { asParams, MEGABYTE, originOf, webUrl } from '../../core/request.ts';
import { settingsOf } from '../../core/settings.ts';
import { DAY, HOUR } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { avatarPath } from '../../pages/paths.ts';
import type { Account } from '../profiles.ts';
import { ok, parse, TIKTOK_ERRORS, tiktokError } from './errors.ts';
import { admit } from './oauth.ts';
import { photoSchema, videoSchema } from './schemas.ts';
import {
  conclude,
  concludePull,
  concludeVideo,
  LARGEST_VIDEO,
  LONGEST_VIDEO_SECONDS,
  tasks,
  type Task,
} from './tasks.ts';

const POSTS_A_DAY = 15;
const PRIVACY_LEVELS = ['PUBLIC_TO_EVERYONE', 'MUTUAL_FOLLOW_FRIENDS', 'SELF_ONLY'];

export function servePublishing(app: FastifyInstance, world: World): void {
  app.post('/v2/post/publish/creator_info/query/', (request) => {
    const { account } = admit(world, request, 'video.publish', 20);
    checkDailyCap(world, account, 200);
    return ok({
      creator_username: account.handle,
      creator_nickname: account.name,
      creator_avatar_url: originOf(request) + avatarPath(world, account),
      privacy_level_options: PRIVACY_LEVELS,
      comment_disabled: false,
      duet_disabled: false,
      stitch_disabled: false,
      max_video_post_duration_sec: LONGEST_VIDEO_SECONDS,
    });
  });

  app.post('/v2/post/publish/video/init/', async (request, reply) => {
    const isPull = asParams(asParams(request.body).source_info).source === 'PULL_FROM_URL';
    count(world, isPull ? 'tiktok.publish' : 'tiktok.upload');
    const caller = admit(world, request, 'video.publish', 6);
    const { post_info: info, source_info: source } = parse(videoSchema, request.body);
    const { title: text, privacy_level: privacy, ...options } = info;
    const task = openTask(world, caller, { format: 'video', text, privacy, options });
    if (source.source === 'FILE_UPLOAD') {
      const plan = {
        size: source.video_size,
        chunkSize: source.chunk_size,
        chunks: source.total_chunk_count,
      };
      const upload = { ...plan, key: newToken('upload'), received: 0, expiresAt: world.now() + HOUR };
      tasks(world).put(task.id, { ...task, upload });
      return ok({ publish_id: task.id, upload_url: uploadUrl(world, request, task.id, upload.key) });
    }
    checkOwnership(world, [source.video_url]);
    const size = await downloadToSpool(world, source.video_url, task.id, LARGEST_VIDEO);
    if (size === undefined || size > LARGEST_VIDEO)
      return conclude(world, reply, task, receiptOf(task), 'video_pull_failed');
    return concludeVideo(world, reply, task, receiptOf(task));
  });

  app.post('/v2/post/publish/content/init/', (request, reply) => {
    count(world, 'tiktok.publish');
    const caller = admit(world, request, 'video.publish', 6);
    const { post_info: info, source_info: source, is_aigc } = parse(photoSchema, request.body);
    const { title, description: text, privacy_level: privacy, ...options } = info;
    const task = openTask(world, caller, { title, text, privacy, options: { ...options, is_aigc } });
    checkOwnership(world, source.photo_images);
    return concludePull(world, reply, task, receiptOf(task), () => pullPhotos(world, source.photo_images));
  });

  app.post('/v2/post/publish/status/fetch/', (request, reply) => {
    const { account } = admit(world, request, 'video.publish', 30);
    const task = tasks(world).get(parse(z.object({ publish_id: z.string() }), request.body).publish_id);
    if (!task) throw tiktokError(400, 'invalid_publish_id', 'The publish_id does not exist.');
    if (task.account.id !== account.id) {
      throw tiktokError(
        400,
        'token_not_authorized_for_specified_publish_id',
        'The post belongs to another user.',
      );
    }
    // TikTok sends post ids as JSON numbers, which are too large for JavaScript to hold.
    const answer = JSON.stringify(ok(readStatus(world, task))).replace(/\["(\d+)"\]/, '[$1]');
    return reply.type('application/json').send(answer);
  });
}

function openTask(
  world: World,
  { account, token }: Pick<Task, 'account' | 'token'>,
  content: Task['content'],
): Task {
  if (!PRIVACY_LEVELS.includes(content.privacy ?? '')) {
    throw tiktokError(
      403,
      'privacy_level_option_mismatch',
      'privacy_level is not among the creator’s options.',
    );
  }
  if (content.options?.brand_content_toggle && content.privacy === 'SELF_ONLY') {
    throw TIKTOK_ERRORS.badRequest('Branded content cannot be private.');
  }
  checkDailyCap(world, account, 403);
  return { id: `pub~v2.${nextId(world)}`, account, token, content };
}

function checkDailyCap(world: World, account: Account, status: number): void {
  if (!settingsOf(world).quotasLifted && world.posts.countSince(account, world.now() - DAY) >= POSTS_A_DAY) {
    throw tiktokError(
      status,
      'spam_risk_too_many_posts',
      'The daily post cap from the API is reached for the current user.',
    );
  }
}

function checkOwnership(world: World, addresses: string[]): void {
  if (!addresses.map((address) => webUrl(address)).every((url) => url && world.mayFetch(url))) {
    throw tiktokError(
      403,
      'url_ownership_unverified',
      'The URL is not under a domain that the app has verified.',
    );
  }
}

/** Gives the photos, or the reason for which the post fails. */
async function pullPhotos(world: World, urls: string[]) {
  const photos: Attachment[] = [];
  for (const url of urls) {
    const bytes = await download(world, url);
    if (!bytes) return 'photo_pull_failed';
    const image = bytes.length <= 20 * MEGABYTE ? await readImage(bytes) : undefined;
    if (!image || !['jpeg', 'webp'].includes(image.format)) return 'file_format_check_failed';
    const sides = [image.width, image.height];
    if (Math.min(...sides) > 1080 || Math.max(...sides) > 1920) return 'picture_size_check_failed';
    photos.push({ ...(await storeImage(world, image)), id: nextId(world) });
  }
  return () => photos;
}

function readStatus(world: World, { id, upload, postId, failReason, content }: Task) {
  const progress = { uploaded_bytes: upload?.received };
  const status = upload ? 'PROCESSING_UPLOAD' : 'PROCESSING_DOWNLOAD';
  // TikTok does not promise an exact count at once, so here it lacks the last chunk while processing.
  if (pollProcessing(world, id))
    return { uploaded_bytes: upload && (upload.chunks - 1) * upload.chunkSize, status };
  if (!(postId ?? failReason)) return { ...progress, status };
  if (failReason) return { ...progress, status: 'FAILED', fail_reason: failReason };
  const publicIds = content.privacy === 'PUBLIC_TO_EVERYONE' ? [postId] : [];
  return { ...progress, status: 'PUBLISH_COMPLETE', publicaly_available_post_id: publicIds };
}

function receiptOf({ id }: Task) {
  return { status: 200, body: ok({ publish_id: id }) };
}

function uploadUrl(world: World, request: FastifyRequest, id: string, key: string): string {
  return `${originOf(request)}${world.root}/tiktok/api/upload/?upload_id=${id}&upload_token=${key}`;
}
