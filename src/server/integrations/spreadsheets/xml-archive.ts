import { promisify } from 'node:util';
import { Parser } from 'saxen';
import yauzl from 'yauzl';
import { tooLarge } from '../../infra/errors.ts';

const MAX_PARTS = 2000;
const MAX_UNPACKED_BYTES = 80 * 1024 * 1024;
// No real spreadsheet has a longer tag or text.
const MAX_TOKEN_LENGTH = 1024 * 1024;

/** Names come without their namespace prefix. */
export interface XmlReader {
  open: (name: string, attribute: (name: string) => string | undefined) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export type XmlArchive = Awaited<ReturnType<typeof openXmlArchive>>;

const unpacksTooFar = () =>
  tooLarge('The workbook unpacks to more than can be read. Save its sheet of posts as CSV.');

const local = (name: string) => name.slice(name.indexOf(':') + 1);

/** A zip of XML files. Each is read as a stream, and all of them together only up to a limit. */
export async function openXmlArchive(bytes: Buffer) {
  const zip = await promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(bytes, {});
  if (zip.entryCount > MAX_PARTS) throw unpacksTooFar();
  const parts = new Map<string, yauzl.Entry>();
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: yauzl.Entry) => parts.set(entry.fileName, entry));
    zip.on('end', resolve).on('error', reject);
  });
  let room = MAX_UNPACKED_BYTES;

  /** Says whether the archive has that file. */
  return async function read(path: string, reader: XmlReader): Promise<boolean> {
    const part = parts.get(path);
    if (!part) return false;
    // The library stops a part that outgrows its declared size.
    room -= part.uncompressedSize;
    if (room < 0) throw unpacksTooFar();

    let sinceTag = 0;
    const parser = new Parser()
      .on('openTag', (name, attributes, decode) => {
        sinceTag = 0;
        reader.open(local(name), (wanted) => {
          const all = attributes();
          const value = all[wanted] ?? Object.entries(all).find(([key]) => local(key) === wanted)?.[1];
          return value && decode(value);
        });
      })
      .on('text', (text, decode) => reader.text?.(decode(text)))
      .on('cdata', (text) => reader.text?.(text))
      .on('closeTag', (name) => reader.close?.(local(name)));
    const decoder = new TextDecoder();
    for await (const chunk of await zip.openReadStreamPromise(part)) {
      const text = decoder.decode(chunk as Buffer, { stream: true });
      sinceTag += text.length;
      if (sinceTag > MAX_TOKEN_LENGTH) throw unpacksTooFar();
      parser.write(text);
    }
    parser.end();
    return true;
  };
}
