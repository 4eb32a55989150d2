import { join } from 'node:path';
import type { Config } from '../../infra/config.ts';
import { SetupError } from '../../infra/errors.ts';
import { localStorage } from './local-storage.ts';
import type { S3Settings } from './s3-storage.ts';
import type { Storage } from './storage.ts';

const S3_NEEDS = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

export const mediaRoot = ({ DATA_DIR }: Config) => join(DATA_DIR, 'media');

export function createStorage(config: Config): Storage {
  const [endpoint, bucket, accessKeyId, secretAccessKey] = S3_NEEDS.map((name) => config[name]);
  if (endpoint && bucket && accessKeyId && secretAccessKey)
    return lazyS3({ endpoint, bucket, accessKeyId, secretAccessKey, region: config.S3_REGION });

  const missing = S3_NEEDS.filter((name) => !config[name]);
  if (missing.length < S3_NEEDS.length)
    throw new SetupError(`To keep files in S3, also set ${missing.join(', ')}.`);
  return localStorage(mediaRoot(config));
}

/** Amazon's library takes 17 MB of memory, so only an install that uses S3 loads it. */
function lazyS3(settings: S3Settings): Storage {
  const s3 = import('./s3-storage.ts').then(({ s3Storage }) => s3Storage(settings));
  return {
    put: async (key, content) => (await s3).put(key, content),
    open: async (key, range) => (await s3).open(key, range),
    removeFolder: async (folder) => (await s3).removeFolder(folder),
  };
}
