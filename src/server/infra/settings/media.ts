import { z } from 'zod';
import { origins, text, webAddress } from './kinds.ts';

export const mediaSettings = {
  // The ffmpeg program, which makes video thumbnails and converts video where it is installed.
  FFMPEG_PATH: z.string().default('ffmpeg'),
  // Private sites, separated by commas, from which an import may fetch media.
  TRUSTED_MEDIA_ORIGINS: origins,
  // The address of an S3-compatible store, without the bucket. Files are kept there instead of in DATA_DIR.
  S3_ENDPOINT: webAddress.optional(),
  // A private bucket that already exists.
  S3_BUCKET: text,
  // The region that requests are signed for.
  S3_REGION: z.string().default('us-east-1'),
  // A key that may read, write, list and delete in the bucket.
  S3_ACCESS_KEY_ID: text,
  // That key's secret.
  S3_SECRET_ACCESS_KEY: text,
};
