import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { NoSuchKey, paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import PQueue from 'p-queue';
import { MINUTE } from '../../../domain/time/durations.ts';
import type { Storage } from './storage.ts';

// S3 wants at least 5 MB in every part but the last, and some stores want them all of one size.
const PART_BYTES = 8 * 1024 * 1024;
const DELETIONS_AT_ONCE = 8;
const SILENCE_LIMIT = MINUTE;

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export function s3Storage({ endpoint, bucket: Bucket, region, ...credentials }: S3Settings): Storage {
  // The warning is about releases later than the one that we pin.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = new S3({
    endpoint,
    region,
    credentials,
    forcePathStyle: true,
    maxAttempts: 4,
    // Many S3-compatible stores refuse Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      requestTimeout: 5 * MINUTE,
      throwOnRequestTimeout: true,
      connectionTimeout: MINUTE,
      // A paused video player holds its socket, and must not make other requests wait.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
  client.middlewareStack.add(
    (next) => async (call) => {
      const answer = await next(call);
      giveUpOnSilence((answer.response as { body: IncomingMessage }).body);
      return answer;
    },
    { step: 'deserialize', priority: 'low' },
  );

  return {
    async put(Key, Body) {
      await new Upload({ client, params: { Bucket, Key, Body }, partSize: PART_BYTES, queueSize: 1 }).done();
    },

    async open(Key, range) {
      try {
        const file = await client.getObject(
          { Bucket, Key, Range: range && `bytes=${range.start}-${range.end}` },
          { requestTimeout: SILENCE_LIMIT },
        );
        return {
          stream: file.Body as Readable,
          bytes: Number(file.ContentRange?.split('/')[1] ?? file.ContentLength),
        };
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        if (!(error instanceof S3ServiceException) || error.$metadata.httpStatusCode !== 416) throw error;
        // As on disk, a range past the end is empty.
        const { ContentLength } = await client.headObject({ Bucket, Key });
        return { stream: Readable.from([]), bytes: Number(ContentLength) };
      }
    },

    async removeFolder(folder) {
      const deletions = new PQueue({ concurrency: DELETIONS_AT_ONCE });
      for await (const { Contents = [] } of paginateListObjectsV2(
        { client },
        { Bucket, Prefix: `${folder}/` },
      ))
        await deletions.addAll(
          Contents.map(
            ({ Key }) =>
              () =>
                client.deleteObject({ Bucket, Key }),
          ),
        );
    },
  };
}

/** The library's `requestTimeout` ends with the headers, and its `socketTimeout` would cut off a paused video player. */
function giveUpOnSilence(body: IncomingMessage): void {
  body.setTimeout(SILENCE_LIMIT, () => {
    if (body.complete || body.socket.isPaused()) body.setTimeout(SILENCE_LIMIT);
    else body.destroy(new Error('The file store did not answer in time.'));
  });
}
