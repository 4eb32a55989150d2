import type { Post } from '../../../core/posts.ts';
import { isProcessing, pollProcessing } from '../../../core/processing.ts';
import { unixSeconds } from '../../../core/time.ts';
import type { Flaw } from '../../../core/videos.ts';
import type { World } from '../../../core/world.ts';
import { postPath } from '../../../pages/paths.ts';
import { graphTime, type Call } from '../graph/call.ts';
import type { Fields } from '../graph/fields.ts';
import { isWhole, uploadingPhase, type Upload } from '../uploads.ts';
import { finishes } from './videos.ts';

const FLAWS: Record<Flaw, { code: number; message: string }> = {
  format: { code: 6000, message: 'The video is in a format that is not supported.' },
  bytes: { code: 6000, message: 'The video file is too large.' },
  aspect: { code: 1363040, message: 'The aspect ratio must be between 16:9 and 9:16.' },
  width: { code: 1363127, message: 'The resolution is too low.' },
  height: { code: 1363127, message: 'The resolution is too low.' },
  seconds: { code: 1363128, message: 'The duration is not supported.' },
  fps: { code: 1363129, message: 'The frame rate must be between 24 and 60 frames per second.' },
};

export const VIDEO_FIELDS: Fields<Upload> = {
  id: (upload) => upload.id,
  status: (upload, { world }) => readStatus(world, upload),
  length: ({ media }) => media?.video?.seconds,
  post_id: ofPost((post) => post.id),
  title: ofPost((post) => post.title),
  description: ofPost((post) => post.text || undefined),
  created_time: ofPost((post) => graphTime(post.publishedAt)),
  permalink_url: ofPost((post, { origin, world }) => origin + postPath(world, post)),
};

export const STORY_FIELDS: Fields<Post> = {
  id: () => undefined,
  post_id: (post) => post.id,
  status: () => 'PUBLISHED',
  creation_time: (post) => String(unixSeconds(post.publishedAt)),
  media_type: ({ media }) => (media[0]?.video ? 'video' : 'photo'),
  media_id: ({ media }) => media[0]?.id,
  url: (post, { origin, world }) => origin + postPath(world, post),
};

export function postOfVideo(world: World, { id }: Upload): Post | undefined {
  return world.posts.find(finishes(world).get(id)?.postId ?? '');
}

function ofPost(read: (post: Post, call: Call) => unknown) {
  return (upload: Upload, call: Call) => {
    const post = postOfVideo(call.world, upload);
    return post && !isProcessing(call.world, upload.id) ? read(post, call) : undefined;
  };
}

function readStatus(world: World, upload: Upload) {
  const waiting = { status: 'not_started' };
  const status = (name: string, processing: object = waiting, publishing: object = waiting) => ({
    video_status: name,
    uploading_phase: uploadingPhase(upload),
    processing_phase: processing,
    publishing_phase: publishing,
  });
  if (!finishes(world).get(upload.id)) return status(isWhole(upload) ? 'upload_complete' : 'uploading');
  if (pollProcessing(world, upload.id)) return status('processing', { status: 'in_progress' });
  if (upload.flaw) return status('error', { status: 'error', errors: [FLAWS[upload.flaw]] });
  const post = postOfVideo(world, upload);
  const published = {
    status: 'complete',
    publish_status: 'published',
    publish_time: post && graphTime(post.publishedAt),
  };
  return status('ready', { status: 'complete' }, published);
}
