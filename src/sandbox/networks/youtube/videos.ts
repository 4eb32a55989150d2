import { z } from 'zod';
import { engagementOf } from '../../core/engagement.ts';
import type { Post } from '../../core/posts.ts';
import { isProcessing } from '../../core/processing.ts';
import { isRetired } from '../../core/settings.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { googleError } from './errors.ts';

const PEOPLE_AND_BLOGS = '22';

const hasNoBrackets = (text: string) => !/[<>]/.test(text);
const tagsLength = (tags: string[]) =>
  tags.map((tag) => (tag.includes(' ') ? `"${tag}"` : tag)).join().length;

const metadataSchema = z.object({
  snippet: z.object({
    title: z.string().max(100).regex(/\S/).refine(hasNoBrackets),
    description: z
      .string()
      .refine((text) => hasNoBrackets(text) && Buffer.byteLength(text) <= 5000)
      .default(''),
    tags: z
      .array(z.string())
      .refine((tags) => tagsLength(tags) <= 500)
      .optional(),
    categoryId: z
      .string()
      .regex(/^\d{1,2}$/)
      .optional(),
  }),
  status: z
    .object({
      privacyStatus: z.enum(['public', 'unlisted', 'private']).default('public'),
      selfDeclaredMadeForKids: z.boolean().optional(),
      containsSyntheticMedia: z.boolean().optional(),
    })
    .prefault({}),
  paidProductPlacementDetails: z.object({ hasPaidProductPlacement: z.boolean() }).optional(),
});

const REASONS = new Map<unknown, string>([
  ['title', 'invalidTitle'],
  ['description', 'invalidDescription'],
  ['tags', 'invalidTags'],
  ['categoryId', 'invalidCategoryId'],
]);

export type Metadata = z.infer<typeof metadataSchema>;

/** An upload that arrived whole. A bad file has a failure and no post. */
export type Video = {
  id: string;
  account: Account;
  metadata: Metadata;
  uploadedAt: number;
  failureReason?: string;
  deleted?: boolean;
};

export const VIDEO_PARTS = [
  'snippet',
  'status',
  'statistics',
  'contentDetails',
  'processingDetails',
  'paidProductPlacementDetails',
];

export const videos = (world: World) => world.journal.table<Video>('youtube.videos');

/** Gives a post that was made elsewhere the record that an upload would have. */
export function listVideo(world: World, post: Post): Post {
  const { id, account, text: description, publishedAt: uploadedAt } = post;
  const title = description.slice(0, 100);
  const status = { privacyStatus: 'public' as const };
  videos(world).put(id, { id, account, uploadedAt, metadata: { snippet: { title, description }, status } });
  return { ...post, title, format: 'video', privacy: status.privacyStatus };
}

export function postFieldsOf(metadata: Metadata) {
  const { title, description: text, ...snippet } = metadata.snippet;
  const { privacyStatus: privacy, ...status } = metadata.status;
  const options = { ...snippet, ...status, ...metadata.paidProductPlacementDetails };
  return { title, text, privacy, options, commentsOff: status.selfDeclaredMadeForKids };
}

export function readMetadata(body: Record<string, unknown>, parts: string[]): Metadata {
  const unnamed = Object.keys(body).find((name) => VIDEO_PARTS.includes(name) && !parts.includes(name));
  if (unnamed) throw googleError(400, 'unexpectedPart', `'${unnamed}'`, 'youtube.part');
  const result = metadataSchema.safeParse(body);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path ?? [];
  const reason = REASONS.get(path[1]) ?? 'invalidVideoMetadata';
  throw googleError(
    400,
    reason,
    `The request metadata specifies an invalid ${path.join('.')}.`,
    'youtube.video',
  );
}

export function viewVideo(world: World, video: Video, parts: string[]) {
  const { id, account, metadata, failureReason } = video;
  const post = world.posts.find(id);
  const outcome = failureReason
    ? { upload: 'failed', processing: 'failed', failureReason }
    : { upload: 'processed', processing: 'succeeded' };
  const state: typeof outcome = isProcessing(world, id)
    ? { upload: 'uploaded', processing: 'processing' }
    : outcome;
  return withParts('video', id, parts, {
    snippet: {
      categoryId: PEOPLE_AND_BLOGS,
      ...metadata.snippet,
      channelId: account.id,
      channelTitle: account.name,
      publishedAt: googleTime(video.uploadedAt),
    },
    status: {
      ...metadata.status,
      madeForKids: metadata.status.selfDeclaredMadeForKids ?? false,
      uploadStatus: state.upload,
      failureReason: state.failureReason,
    },
    processingDetails: { processingStatus: state.processing },
    contentDetails: { duration: `PT${Math.round(post?.media[0]?.video?.seconds ?? 0)}S` },
    statistics: post && statisticsOf(world, post),
    paidProductPlacementDetails: metadata.paidProductPlacementDetails,
  });
}

export function withParts(kind: string, id: string, parts: string[], values: Record<string, unknown>) {
  return {
    kind: `youtube#${kind}`,
    id,
    ...Object.fromEntries(Object.entries(values).filter(([name]) => parts.includes(name))),
  };
}

/** YouTube sends its counters as strings. */
export function counters(world: World, values: Record<string, number>) {
  const current = Object.entries(values).filter(([name]) => !isRetired(world, name));
  return Object.fromEntries(current.map(([name, value]) => [name, String(value)]));
}

export function googleTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

function statisticsOf(world: World, post: Post) {
  const { views, likes } = engagementOf(world, post);
  const comments = world.comments.under(post).filter(({ hidden }) => !hidden).length;
  return counters(world, { viewCount: views, likeCount: likes, commentCount: comments });
}
