import { downloadToSpool } from '../../core/download.ts';
import type { Attachment } from '../../core/posts.ts';
import { MEGABYTE } from '../../core/request.ts';
import { discardSpool } from '../../core/spool.ts';
import { judgeVideo, keepVideo, type Flaw, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';

/** The bytes of a Facebook video or an Instagram container, by that object's id. */
export type Upload = {
  id: string;
  account: Account;
  kind: keyof typeof LIMITS;
  received: number;
  size?: number;
  /** A finished upload has one of the next two fields. */
  media?: Attachment;
  flaw?: Flaw;
};

export const LARGEST_VIDEO = 4096 * MEGABYTE;

const FACEBOOK: VideoLimits = {
  containers: ['mp4', 'mov'],
  codecs: ['avc', 'hevc', 'vp9', 'av1'],
  fps: [24, 60],
  aspect: [0.56, 1.78],
  width: [540, Infinity],
  height: [540, Infinity],
};
const INSTAGRAM: VideoLimits = {
  containers: ['mp4', 'mov'],
  codecs: ['avc', 'hevc'],
  fps: [23, 60],
  width: [1, 1920],
};
const LIMITS = {
  'facebook video': { containers: ['mp4', 'mov'], seconds: [0, 240 * 60] },
  'facebook reel': { ...FACEBOOK, seconds: [3, 90] },
  'facebook story': { ...FACEBOOK, seconds: [3, 60] },
  'instagram reel': { ...INSTAGRAM, seconds: [3, 900], bytes: [1, 300 * MEGABYTE], aspect: [0.01, 10] },
  'instagram story': { ...INSTAGRAM, seconds: [3, 60], bytes: [1, 100 * MEGABYTE], aspect: [0.1, 10] },
} satisfies Record<string, VideoLimits>;

export const uploads = (world: World) => world.journal.table<Upload>('meta.uploads');

export function saveUpload(world: World, upload: Upload): Upload {
  uploads(world).put(upload.id, upload);
  return upload;
}

export function isWhole({ media, flaw }: Upload): boolean {
  return media !== undefined || flaw !== undefined;
}

/** Records how far an upload has come, and judges it once it is whole. */
export async function advanceUpload(world: World, upload: Upload, received: number, size: number) {
  const advanced = { ...upload, received, size };
  if (received < size) return saveUpload(world, advanced);
  const video = size > LARGEST_VIDEO ? 'bytes' : await judgeVideo(world, upload.id, LIMITS[upload.kind]);
  if (typeof video !== 'string')
    return saveUpload(world, { ...advanced, media: keepVideo(world, upload.id, video) });
  discardSpool(world, upload.id);
  return saveUpload(world, { ...advanced, flaw: video });
}

/** Gives nothing if the URL cannot be fetched. */
export async function pullUpload(world: World, upload: Upload, url: string): Promise<Upload | undefined> {
  const size = await downloadToSpool(world, url, upload.id, LARGEST_VIDEO);
  return size === undefined ? undefined : advanceUpload(world, upload, size, size);
}

export function uploadingPhase(upload: Upload) {
  const begun = upload.received > 0 ? 'in_progress' : 'not_started';
  return {
    status: isWhole(upload) ? 'complete' : begun,
    bytes_transferred: upload.received,
    source_file_size: upload.size,
  };
}
