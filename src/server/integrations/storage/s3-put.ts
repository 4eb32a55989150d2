import type { Readable } from 'node:stream';
import { xmlValues, type S3Client } from './s3-client.ts';

// S3 wants at least 5 MB in every part but the last, and some stores want them all of one size.
const PART_BYTES = 8 * 1024 * 1024;

/** Stores a stream of any length while holding one part of it. A short one takes a single request. */
export async function putStream(s3: S3Client, key: string, content: Readable): Promise<void> {
  let uploadId: string | undefined;
  const listed: string[] = [];
  try {
    for await (const body of inParts(content)) {
      if (uploadId === undefined && body.length < PART_BYTES) {
        await s3.read({ method: 'PUT', key, body });
        return;
      }
      if (body.length === 0) break;
      uploadId ??= await beginUpload(s3, key);
      const partNumber = String(listed.length + 1);
      const { headers } = await s3.read({ method: 'PUT', key, query: { partNumber, uploadId }, body });
      listed.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${headers.etag}</ETag></Part>`);
    }
    await s3.read({
      method: 'POST',
      key,
      query: { uploadId: uploadId ?? '' },
      headers: { 'content-type': 'application/xml' },
      body: `<CompleteMultipartUpload>${listed.join('')}</CompleteMultipartUpload>`,
    });
  } catch (error) {
    // Parts that are never joined are billed until they are removed.
    if (uploadId) await s3.read({ method: 'DELETE', key, query: { uploadId } }).catch(() => undefined);
    throw error;
  }
}

async function beginUpload(s3: S3Client, key: string): Promise<string> {
  const { xml } = await s3.read({ method: 'POST', key, query: { uploads: '' } });
  const [uploadId] = xmlValues(xml, 'UploadId');
  if (!uploadId) throw new Error('The file store began an upload without giving its id.');
  return uploadId;
}

/** Full parts, then the rest, which may be empty. They share one buffer, so each is valid until the next is asked for. */
async function* inParts(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const part = Buffer.allocUnsafe(PART_BYTES);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length;) {
      const length = Math.min(chunk.length - taken, PART_BYTES - filled);
      part.set(chunk.subarray(taken, taken + length), filled);
      taken += length;
      filled = (filled + length) % PART_BYTES;
      if (filled === 0) yield part;
    }
  }
  yield part.subarray(0, filled);
}
