import { Readable } from 'node:stream';
import PQueue from 'p-queue';
import { s3Client, S3Error, xmlValues, type S3Settings } from './s3-client.ts';
import { putStream } from './s3-put.ts';
import type { Storage } from './storage.ts';

const DELETIONS_AT_ONCE = 8;

export function s3Storage(settings: S3Settings): Storage {
  const s3 = s3Client(settings);
  return {
    async put(key, content) {
      if (Buffer.isBuffer(content)) await s3.read({ method: 'PUT', key, body: content });
      else await putStream(s3, key, content);
    },

    async open(key, range) {
      try {
        const headers = range && { range: `bytes=${range.start}-${range.end}` };
        const stream = await s3.stream({ method: 'GET', key, headers });
        const size = stream.headers['content-range']?.split('/')[1] ?? stream.headers['content-length'];
        return { stream, bytes: Number(size) };
      } catch (error) {
        if (!(error instanceof S3Error)) throw error;
        if (error.reason === 'NoSuchKey') return undefined;
        if (error.status !== 416) throw error;
        // As on disk, a range past the end is empty.
        const { headers } = await s3.read({ method: 'HEAD', key });
        return { stream: Readable.from([]), bytes: Number(headers['content-length']) };
      }
    },

    async removeFolder(folder) {
      const deletions = new PQueue({ concurrency: DELETIONS_AT_ONCE });
      let token: string | undefined;
      do {
        const query = {
          'list-type': '2',
          prefix: `${folder}/`,
          ...(token && { 'continuation-token': token }),
        };
        const { xml } = await s3.read({ method: 'GET', key: '', query });
        await deletions.addAll(xmlValues(xml, 'Key').map((key) => () => s3.read({ method: 'DELETE', key })));
        [token] = xmlValues(xml, 'NextContinuationToken');
      } while (token);
    },
  };
}
