// How much memory the built server gains while it takes a 500 MB video and serves it back. Linux only.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fixture } from '../tests/support/pictures.ts';
import { S3_SETTINGS } from '../tests/support/stores.ts';
import type { Report } from './support/figure.ts';
import { DATABASES, withSite, type Site } from './support/site.ts';
import { memoryOf } from './support/usage.ts';

const MEGABYTES = 500;
const MOST_ADDED = 100;
const clip = await fixture('portrait.mp4');
const filler = randomBytes(1024 * 1024);

export async function run(report: Report) {
  const stores = Object.entries({ 'local disk': {}, ...(S3_SETTINGS && { S3: S3_SETTINGS }) });
  for (const database of DATABASES) {
    for (const [store, settings] of stores) {
      const { before, uploading, serving } = await withSite(database, (site) => measure(site, settings));
      const name = `${database}, ${store}:`;
      report({ name: `${name} before`, value: before, unit: 'MB' });
      report({
        name: `${name} added by the upload`,
        value: uploading - before,
        unit: 'MB',
        atMost: MOST_ADDED,
      });
      report({ name: `${name} with the download`, value: serving - before, unit: 'MB', atMost: MOST_ADDED });
    }
  }
}

async function measure(site: Site, settings: object) {
  const { pid } = await site.start(['serve'], { settings: { ...settings, SANDBOX_URL: undefined } });
  const user = await site.newUser();
  // A first small video loads the libraries, and the pause lets the garbage of starting go.
  await user.upload('small.mp4', clip);
  await sleep(10_000);

  // Resets the kernel's record of the peak.
  await writeFile(`/proc/${pid}/clear_refs`, '5');
  const before = memoryOf(pid, 'VmRSS');
  const item = await upload(site.origin, user.token);
  const uploading = memoryOf(pid, 'VmHWM');
  if ((await hashOf((await user.request(item.url)).body)) !== (await hashOf(largeVideo())))
    throw new Error('The stored video differs from the one sent.');
  return { before, uploading, serving: memoryOf(pid, 'VmHWM') };
}

async function upload(origin: string, token: string) {
  const outgoing = request(`${origin}/api/media/upload`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=large-video',
    },
  });
  const form = [
    '--large-video\r\nContent-Disposition: form-data; name="media"; filename="large.mp4"\r\n\r\n',
    ...largeVideo(),
    '\r\n--large-video--\r\n',
  ];
  const [[response]] = await Promise.all([once(outgoing, 'response'), pipeline(form, outgoing)]);
  const { media, message } = await json(response);
  if (!media) throw new Error(message);
  return media[0];
}

/** A true MP4, padded with a `free` box of random bytes. */
function largeVideo(): Buffer[] {
  const header = Buffer.from('....free');
  header.writeUInt32BE(header.length + MEGABYTES * filler.length);
  return [clip, header, ...Array.from({ length: MEGABYTES }, () => filler)];
}

async function hashOf(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}
