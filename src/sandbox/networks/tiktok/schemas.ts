import { z } from 'zod';
import { MEGABYTE } from '../../core/request.ts';
import { LARGEST_VIDEO } from './tasks.ts';

// TikTok does not say whether its MB is decimal, so each bound takes the stricter reading.
const SMALLEST_CHUNK = 5 * MEGABYTE;
const LARGEST_CHUNK = 64_000_000;

const flag = z.boolean().optional();
const postInfo = z.strictObject({
  privacy_level: z.string(),
  disable_comment: flag,
  brand_content_toggle: flag,
  brand_organic_toggle: flag,
});

const pushedVideo = z
  .strictObject({
    source: z.literal('FILE_UPLOAD'),
    video_size: z.int().min(1).max(LARGEST_VIDEO),
    chunk_size: z.int().min(1).max(LARGEST_CHUNK),
    total_chunk_count: z.int().min(1).max(1000),
  })
  .refine(
    (plan) => plan.chunk_size >= SMALLEST_CHUNK || plan.chunk_size === plan.video_size,
    'The chunk size is invalid',
  )
  .refine(
    (plan) => plan.total_chunk_count === Math.floor(plan.video_size / plan.chunk_size),
    'The total chunk count is invalid',
  )
  .refine(
    (plan) => plan.video_size <= LARGEST_CHUNK || plan.total_chunk_count > 1,
    'A video over 64 MB needs several chunks',
  );

export const videoSchema = z.strictObject({
  post_info: postInfo.extend({
    title: z.string().max(2200).default(''),
    disable_duet: flag,
    disable_stitch: flag,
    is_aigc: flag,
    video_cover_timestamp_ms: z.int().optional(),
  }),
  source_info: z.discriminatedUnion('source', [
    pushedVideo,
    z.strictObject({ source: z.literal('PULL_FROM_URL'), video_url: z.string() }),
  ]),
});

export const photoSchema = z.strictObject({
  media_type: z.literal('PHOTO'),
  post_mode: z.literal('DIRECT_POST'),
  is_aigc: flag,
  post_info: postInfo.extend({
    title: z.string().max(90).optional(),
    description: z.string().max(4000).default(''),
    auto_add_music: flag,
  }),
  source_info: z
    .strictObject({
      source: z.literal('PULL_FROM_URL'),
      photo_images: z.array(z.string()).min(1).max(35),
      photo_cover_index: z.int().min(0),
    })
    .refine(
      (source) => source.photo_cover_index < source.photo_images.length,
      'The cover index is out of range',
    ),
});
