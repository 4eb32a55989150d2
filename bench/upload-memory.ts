// How much memory the built server gains while it takes a 500 MB video and serves it back. Linux only.
import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { newUser } from '../tests/support/client.ts';
import { newInstall } from '../tests/support/install.ts';
import { fixture } from '../tests/support/pictures.ts';
import { S3_SETTINGS } from '../tests/support/stores.ts';

const MEGABYTES = 500;
const clip = await fixture('portrait.mp4');
const filler = randomBytes(1024 * 1024);

await measure('local disk', {});
if (S3_SETTINGS) await measure('S3', S3_SETTINGS);

async function measure(store: string, settings: object) {
  const install = await newInstall();
  const server = spawn(process.execPath, [join(import.meta.dirname, '../dist/cli/main.js')], {
    cwd: install.env.DATA_DIR,
    env: { PATH: process.env.PATH, ...install.env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  const memory = async (field: string) => {
    const status = await readFile(`/proc/${server.pid}/status`, 'utf8');
    return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
  };

  try {
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (chunk) => String(chunk).includes('is running') && resolve(true));
      server.on('close', () => reject(new Error('The server stopped. Is it built?')));
    });
    const origin = `http://127.0.0.1:${install.env.PORT}`;
    const user = await newUser(origin);
    // A first small video loads the libraries, and the pause lets the garbage of starting go.
    await user.upload('small.mp4', clip);
    await sleep(10_000);

    // Resets the kernel's record of the peak.
    await writeFile(`/proc/${server.pid}/clear_refs`, '5');
    const before = await memory('VmRSS');
    const item = await upload(origin, user.token);
    const uploading = await memory('VmHWM');
    if ((await hashOf((await user.request(item.url)).body)) !== (await hashOf(largeVideo())))
      throw new Error('The stored video differs from the one sent.');
    const serving = await memory('VmHWM');
    process.stdout.write(
      `${store}: ${before} MB before, +${uploading - before} MB uploading, +${serving - before} MB with the download\n`,
    );
  } finally {
    server.kill();
    await closed;
    await install.remove();
  }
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
