import { join } from 'node:path';
import type { Config } from '../../infra/config.ts';
import { SetupError } from '../../infra/errors.ts';
import { localStorage } from './local-storage.ts';
import { s3Storage } from './s3-storage.ts';
import type { Storage } from './storage.ts';

const S3_NEEDS = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

export const mediaRoot = ({ DATA_DIR }: Config) => join(DATA_DIR, 'media');

export function createStorage(config: Config): Storage {
  const [endpoint, bucket, accessKeyId, secretAccessKey] = S3_NEEDS.map((name) => config[name]);
  if (endpoint && bucket && accessKeyId && secretAccessKey)
    return s3Storage({ endpoint, bucket, accessKeyId, secretAccessKey, region: config.S3_REGION });

  const missing = S3_NEEDS.filter((name) => !config[name]);
  if (missing.length < S3_NEEDS.length)
    throw new SetupError(`To keep files in S3, also set ${missing.join(', ')}.`);
  return localStorage(mediaRoot(config));
}
