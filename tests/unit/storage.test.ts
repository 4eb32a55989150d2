// @module-tag postgres
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createStorage } from '../../src/server/integrations/storage/index.ts';
import { hashOf } from '../support/pictures.ts';
import { S3_SETTINGS } from '../support/stores.ts';

const MB = 1024 * 1024;
const DATA_DIR = mkdtempSync(join(tmpdir(), 'chapisha-storage-'));
const storageWith = (settings) => createStorage(readConfig({ DATA_DIR, ...settings }));
const buckets = S3_SETTINGS ? [{ name: 'S3', settings: S3_SETTINGS }] : [];

function* inChunks(bytes: Buffer, size = 700_001) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

function* cutOff() {
  yield* inChunks(Buffer.alloc(9 * MB));
  throw new Error('cut off');
}

afterAll(() => rm(DATA_DIR, { recursive: true, force: true }));

describe.each([{ name: 'local disk', settings: {} }, ...buckets])('$name', ({ settings }) => {
  const storage = storageWith(settings);

  it.each([0, 1, 8 * MB, 17 * MB + 3])('gives back a stream of %i bytes', async (size) => {
    const [key, bytes] = [`${randomUUID()}/file`, randomBytes(size)];
    await storage.put(key, Readable.from(inChunks(bytes)));
    const file = await storage.open(key);
    expect(file.bytes).toEqual(size);
    expect(hashOf(await buffer(file.stream))).toEqual(hashOf(bytes));
  });

  it.each([
    [0, 0, '0'],
    [2, 5, '2345'],
    [8, 99, '89'],
    [10, 99, ''],
  ])("reads bytes %i to %i, and tells the whole file's size", async (start, end, expected) => {
    const key = `${randomUUID()}/file`;
    await storage.put(key, Buffer.from('0123456789'));
    const file = await storage.open(key, { start, end });
    expect(file.bytes).toBe(10);
    expect(await text(file.stream)).toEqual(expected);
  });

  it('replaces a file whole, or not at all', async () => {
    const key = `${randomUUID()}/file`;
    await expect(storage.put(key, Readable.from(cutOff()))).rejects.toThrow('cut off');
    expect(await storage.open(key)).toBeUndefined();
    await storage.put(key, Buffer.from('first'));
    await storage.put(key, Buffer.from('second'));
    await expect(storage.put(key, Readable.from(cutOff()))).rejects.toThrow('cut off');
    expect(await text((await storage.open(key)).stream)).toBe('second');
  });

  it('removes a folder, and not a neighbour whose name begins alike', async () => {
    const root = randomUUID();
    const keys = [`${root}/a/one`, `${root}/a/deep/two`, `${root}/ab/three`];
    for (const key of keys) await storage.put(key, Buffer.from('x'));
    await storage.removeFolder(`${root}/a`);
    await storage.removeFolder(`${root}/never-there`);
    const left = await Promise.all(keys.map((key) => storage.open(key)));
    expect(left[0]).toBeUndefined();
    expect(left[1]).toBeUndefined();
    expect(await text(left[2].stream)).toBe('x');
  });
});

describe.each(buckets)('$name with a wrong setting', ({ settings }) => {
  it('fails on a wrong secret, and does not call the file missing', async () => {
    const storage = storageWith({ ...settings, S3_SECRET_ACCESS_KEY: 'not the secret' });
    await expect(storage.put('a/file', Buffer.from('x'))).rejects.toMatchObject({
      name: 'SignatureDoesNotMatch',
    });
    await expect(storage.open('a/file')).rejects.toMatchObject({ name: 'SignatureDoesNotMatch' });
  });
});

describe('S3 in trouble', () => {
  /** A stand-in store, for the answers that a healthy one never gives. */
  async function scripted(answers: [status: number, xml: string, unfinished?: 'unfinished'][]) {
    const calls: string[] = [];
    const server = createServer((request, response) => {
      const [status, xml, unfinished] = answers[calls.length];
      calls.push(`${request.method} ${request.url.replace(/[?&]x-id=\w+/, '')}`);
      request
        .resume()
        .on('end', () => response.writeHead(status, { etag: '"e"' })[unfinished ? 'write' : 'end'](xml));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const S3_ENDPOINT = `http://127.0.0.1:${server.address().port}`;
    const keys = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };
    return { calls, storage: storageWith({ S3_ENDPOINT, S3_BUCKET: 'b', ...keys }) };
  }

  it('names the settings that are missing', () => {
    expect(() => storageWith({ S3_BUCKET: 'b', S3_ACCESS_KEY_ID: 'id' })).toThrow(
      'also set S3_ENDPOINT, S3_SECRET_ACCESS_KEY.',
    );
  });

  it('repeats a throttled part, and abandons an upload whose joining fails behind a 200', async () => {
    const { storage, calls } = await scripted([
      [200, '<Result><UploadId>u</UploadId></Result>'],
      [503, '<Error><Code>SlowDown</Code></Error>'],
      [200, ''],
      [200, ''],
      ...Array(4).fill([200, '<Error><Code>InternalError</Code></Error>']),
      [204, ''],
    ]);
    const putting = storage.put('k', Readable.from([Buffer.alloc(9 * MB)]));
    await expect(putting).rejects.toMatchObject({ name: 'InternalError' });
    const part = (number: number) => `PUT /b/k?partNumber=${number}&uploadId=u`;
    expect(calls).toEqual([
      'POST /b/k?uploads=',
      part(1),
      part(1),
      part(2),
      ...Array(4).fill('POST /b/k?uploadId=u'),
      'DELETE /b/k?uploadId=u',
    ]);
  });

  it('gives up a download when the store falls silent, but not while its reader pauses', async () => {
    const { storage } = await scripted([[200, 'the first half', 'unfinished']]);
    const stream = (await storage.open('k')).stream as IncomingMessage;
    const { socket } = stream;
    expect(socket.timeout).toBe(MINUTE);
    socket.pause().emit('timeout');
    expect(stream.destroyed).toBe(false);
    const reading = text(stream);
    socket.resume().emit('timeout');
    await expect(reading).rejects.toThrow('The file store did not answer in time.');
    expect(socket.destroyed).toBe(true);
  });

  it('follows a listing to its last page', async () => {
    const listing = (key: string, more = '') =>
      `<Result><Contents><Key>${key}</Key></Contents>${more}</Result>`;
    const { storage, calls } = await scripted([
      [200, listing('f/1', '<NextContinuationToken>t</NextContinuationToken>')],
      [204, ''],
      [200, listing('f/2')],
      [204, ''],
    ]);
    await storage.removeFolder('f');
    expect(calls.filter((call) => call.startsWith('DELETE'))).toEqual(['DELETE /b/f/1', 'DELETE /b/f/2']);
  });
});
