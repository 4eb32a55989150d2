import { addAbortSignal, PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  path: string;
  content: Readable;
  compress: boolean;
}

export function textEntry(path: string, parts: string | AsyncIterable<string>): ZipEntry {
  return { path, content: Readable.from(parts, { objectMode: false }), compress: true };
}

/** A zip that is written as fast as it is read, with one file open at a time. A failure cuts it short. */
export function zipStream(
  entries: AsyncIterable<ZipEntry>,
  mtime: Date,
  onFailure: (error: unknown) => void,
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const closed = new AbortController();
  output.on('close', () => closed.abort());

  function fail(error: unknown) {
    if (closed.signal.aborted) return;
    onFailure(error);
    output.destroy(new Error('The zip is incomplete'));
  }

  async function fill() {
    for await (const { path, content, compress } of entries) {
      zip.addReadStream(content, path, { compress, mtime });
      await finished(addAbortSignal(closed.signal, content));
    }
    zip.end();
  }

  zip.on('error', fail);
  fill().catch(fail);
  return output;
}
