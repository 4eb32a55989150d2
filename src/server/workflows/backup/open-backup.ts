import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { codeOf, rootMessage, SetupError } from '../../infra/errors.ts';
import { MANIFEST_PATH, manifestShape } from './manifest.ts';

const MAX_MANIFEST_BYTES = 64 * 1024 * 1024;

export type Backup = Awaited<ReturnType<typeof openBackup>>;

export async function openBackup(file: string) {
  const damaged = (cause: string) => new SetupError(`${file} is not a whole Chapisha backup: ${cause}`);
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(file, {
    autoClose: false,
    lazyEntries: true,
  }).catch((error: unknown) => {
    throw codeOf(error) === 'ENOENT'
      ? new SetupError(`There is no file ${file}.`)
      : damaged(rootMessage(error));
  });
  const entries = new Map<string, Entry>();

  // The zip reader does not check sums itself.
  async function* chunksOf(path: string): AsyncGenerator<Buffer> {
    const entry = entries.get(path);
    if (!entry) throw damaged(`it lacks ${path}.`);
    let sum = 0;
    try {
      const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
    } catch (error) {
      throw damaged(`${path} cannot be read: ${rootMessage(error)}`);
    }
    if (sum !== entry.crc32) throw damaged(`${path} is damaged.`);
  }
  const read = (path: string) => Readable.from(chunksOf(path), { objectMode: false });

  try {
    await new Promise((resolve, reject) => {
      zip.on('end', resolve).on('error', reject).readEntry();
      zip.on('entry', (entry: Entry) => {
        entries.set(entry.fileName, entry);
        zip.readEntry();
      });
    });
    if ((entries.get(MANIFEST_PATH)?.uncompressedSize ?? 0) > MAX_MANIFEST_BYTES)
      throw damaged(`${MANIFEST_PATH} is too large.`);
    const manifest = manifestShape.safeParse(await json(read(MANIFEST_PATH))).data;
    if (!manifest) throw damaged(`${MANIFEST_PATH} is of another program, or of a newer Chapisha.`);
    return { manifest, paths: [...entries.keys()], read, damaged, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof SetupError ? error : damaged(rootMessage(error));
  }
}
