import { download, downloadToSpool } from '../../core/download.ts';
import { readImage, storeImage } from '../../core/images.ts';
import type { Attachment } from '../../core/posts.ts';
import { MEGABYTE, textOf } from '../../core/request.ts';
import { discardSpool } from '../../core/spool.ts';
import { judgeVideo, keepVideo, type Flaw, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import { graphError } from '../meta/graph/errors.ts';
import type { Call } from './call.ts';
import { invalid } from './errors.ts';

/** `error` is the container's `error_message`. */
export type Fetched = { media: Attachment[]; error?: string };

const LARGEST_IMAGE = 8 * MEGABYTE;
const LARGEST_VIDEO = 1024 * MEGABYTE;
const VIDEO_LIMITS: VideoLimits = {
  containers: ['mp4', 'mov'],
  codecs: ['avc', 'hevc'],
  seconds: [0, 300],
  fps: [23, 60],
  aspect: [0.01, 10],
  width: [1, 1920],
};
const VIDEO_ERRORS: Partial<Record<Flaw, string>> = {
  seconds: 'INVALID_DURATION',
  fps: 'INVALID_FRAME_RATE',
  // The spelling is Meta's.
  aspect: 'INVALID_ASPEC_RATIO',
};

/** A bad image is refused at once. A bad video gets a container, which ends in an error. */
export async function fetchMedia({ world, params }: Call, id: string, type: string): Promise<Fetched> {
  const name = `${type.toLowerCase()}_url`;
  const url = textOf(params, name);
  const altText = textOf(params, 'alt_text');
  if (!url) throw invalid(`The parameter ${name} is required.`);
  if (altText && altText.length > 1000) throw invalid('Param alt_text must be at most 1000 characters long.');
  const file = type === 'IMAGE' ? await fetchImage(world, id, url) : await fetchVideo(world, id, url);
  return typeof file === 'string' ? { media: [], error: file } : { media: [{ ...file, altText }] };
}

async function fetchImage(world: World, id: string, url: string): Promise<Attachment> {
  const bytes = await download(world, url);
  if (!bytes) {
    throw graphError(9004, 'The media could not be fetched from this URI', {
      subcode: 2207052,
      transient: false,
    });
  }
  if (bytes.length > LARGEST_IMAGE) throw invalid('The image is larger than 8 MB.');
  const image = await readImage(bytes);
  if (!image || !['jpeg', 'png'].includes(image.format)) throw invalid('The image must be a JPEG or a PNG.');
  if (Math.max(image.width / image.height, image.height / image.width) > 10) {
    throw invalid('The image’s aspect ratio is beyond 10:1.');
  }
  return { ...(await storeImage(world, image)), id };
}

async function fetchVideo(world: World, id: string, url: string): Promise<Attachment | string> {
  try {
    const size = await downloadToSpool(world, url, id, LARGEST_VIDEO);
    if (size === undefined) return 'FAILED_DOWNLOADING_VIDEO';
    const video = size > LARGEST_VIDEO ? 'bytes' : await judgeVideo(world, id, VIDEO_LIMITS);
    if (typeof video === 'string') return VIDEO_ERRORS[video] ?? 'FAILED_PROCESSING_VIDEO';
    return keepVideo(world, id, video);
  } finally {
    discardSpool(world, id);
  }
}
