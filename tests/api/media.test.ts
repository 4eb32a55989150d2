// @module-tag postgres
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/domain/time/durations.ts';
import { hasFfmpeg } from '../../src/server/features/media/ffmpeg.ts';
import { deliveries } from '../../src/server/features/posts/tables.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { uploadForm } from '../support/client.ts';
import { fixture, photo, picture } from '../support/pictures.ts';
import { S3_SETTINGS } from '../support/stores.ts';

const app = testApp(S3_SETTINGS);
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

const halfOf = (name: string) => fixture(name).then((bytes) => bytes.subarray(0, bytes.length / 2));

/** Whether the top right corner has the fixtures' green band, and not their amber ground. */
async function isGreenAtTopRight(image: Buffer) {
  const { width } = await sharp(image).metadata();
  const [red, green] = await sharp(image)
    .extract({ left: width - 5, top: 5, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return green > red;
}

describe('uploading', () => {
  it('lists a file in both calls, and serves it to its owner alone', async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    const item = await user.upload('asali 🍯.jpg', await photo());
    expect(await user.call('GET /api/media')).toMatchObject([
      { id: item.id, _id: item.id, name: 'asali 🍯.jpg', type: 'image' },
    ]);
    expect(await user.call('GET /api/media-gallery')).toEqual([item]);
    for (const url of [item.url, item.thumbnailUrl]) {
      expect((await user.request(url)).status).toBe(200);
      expect((await stranger.request(url)).status).toBe(404);
      expect((await app.visitor.request(url)).status).toBe(401);
    }
  });

  it('turns a photo upright and drops its location', async () => {
    const user = await app.newUser();
    const sideways = picture(800, 600)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'S' } });
    const item = await user.upload('a.jpg', await sideways.jpeg().toBuffer());
    const stored = await sharp(await bytesOf(await user.request(item.url))).metadata();
    expect(stored).toMatchObject({ width: 600, height: 800 });
    expect(stored.exif).toBeUndefined();
  });

  it.each([
    ['png', 'png'],
    ['webp', 'webp'],
    ['avif', 'webp'],
  ] as const)('takes %s under any name, and keeps it as %s', async (sent, kept) => {
    const user = await app.newUser();
    const item = await user.upload('misnamed.jpg', await picture(64, 48).toFormat(sent).toBuffer());
    const { format, width } = await sharp(await bytesOf(await user.request(item.url))).metadata();
    expect(item.mimeType).toBe(`image/${kept}`);
    expect(format).toEqual(kept);
    expect(width).toBe(64);
  });

  it("keeps an iPhone's portrait HEIC as an upright JPEG", async () => {
    const user = await app.newUser();
    const item = await user.upload('IMG_0001.HEIC', await fixture('portrait.heic'));
    const stored = await bytesOf(await user.request(item.url));
    const { format, width, height, exif } = await sharp(stored).metadata();
    expect(item.mimeType).toBe('image/jpeg');
    expect(format).toBe('jpeg');
    expect(width).toBe(480);
    expect(height).toBe(640);
    expect(exif).toBeUndefined();
    expect(await isGreenAtTopRight(stored)).toBe(true);
  });

  it.each([
    ['portrait.mp4', { mimeType: 'video/mp4', width: 540, height: 960, durationMs: 4000, frameRate: 30 }],
    ['landscape.mp4', { type: 'video', width: 960, height: 540, videoCodec: 'avc', audioCodec: 'aac' }],
    // Stored on its side, with a rotation, as phones record.
    ['clip.mov', { mimeType: 'video/quicktime', width: 540, height: 960 }],
    ['clip.webm', { mimeType: 'video/webm', videoCodec: 'vp9', audioCodec: 'opus' }],
    ['animated.gif', { type: 'image', mimeType: 'image/gif', height: 320, durationMs: 1000 }],
  ])('knows %s by its content, and gives it a thumbnail of its shape', async (name, facts) => {
    const user = await app.newUser();
    const item = await user.upload('misnamed.txt', await fixture(name));
    expect(item).toMatchObject({
      ...facts,
      needsThumbnail: item.type === 'video' && !hasFfmpeg(app.services.config),
    });
    const { width, height } = await sharp(await bytesOf(await user.request(item.thumbnailUrl))).metadata();
    expect(width / height).toBeCloseTo(item.width / item.height, 1);
  });

  it.each([
    ['its declared size', 2 ** 31, 413, 'limit of 1 GB'],
    ['its first bytes', 2 ** 29, 400, 'is not an image or a video'],
  ])('refuses a large upload by %s, before the rest is sent', async (_, length, status, reason) => {
    const { token } = await app.newUser();
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=b',
      'content-length': length,
    };
    const upload = request(`${app.origin}/api/media/upload`, { method: 'POST', headers });
    upload.write(
      `--b\r\nContent-Disposition: form-data; name="media"; filename="a.mp4"\r\n\r\n${'x'.repeat(9000)}`,
    );
    const [answer] = await once(upload, 'response');
    expect(answer.statusCode).toEqual(status);
    expect((await json(answer)).message).toMatch(reason);
    upload.destroy();
  });

  it.each([
    ['a text file named .jpg', async () => 'not a picture', 400, 'is not an image'],
    ['an empty file', async () => '', 400, 'is empty'],
    ['an SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg"/>', 400, 'is not an image'],
    ['half a photo', async () => (await photo()).subarray(0, 900), 400, 'damaged or cut short'],
    ['half a HEIC', () => halfOf('portrait.heic'), 400, 'damaged or cut short'],
    ['half an MP4', () => halfOf('portrait.mp4'), 400, 'damaged or cut short'],
    [
      'an MP4 that lost its last frames',
      async () => (await fixture('portrait.mp4')).subarray(0, -2000),
      400,
      'damaged or cut short',
    ],
    ['half a MOV', () => halfOf('clip.mov'), 400, 'damaged or cut short'],
    ['half a WebM', () => halfOf('clip.webm'), 400, 'damaged or cut short'],
    [
      '26 MB',
      async () => Buffer.concat([await photo(), Buffer.alloc(26 * 1024 * 1024)]),
      413,
      'limit of 25 MB',
    ],
    ['101 megapixels', () => picture(10_100, 10_000).png().toBuffer(), 413, 'limit of 100 megapixels'],
  ])('refuses %s with its reason, and stores nothing of the request', async (_, bytes, status, reason) => {
    const user = await app.newUser();
    const answer = await user.attempt('POST /api/media/upload', {
      body: uploadForm(['good.jpg', await photo()], ['bad.jpg', await bytes()]),
    });
    expect(answer).toMatchObject({
      status,
      body: { message: expect.stringMatching(new RegExp(`"bad.jpg".*${reason}`)) },
    });
    expect(await user.call('GET /api/media')).toEqual([]);
    expect(await readdir(join(app.services.config.DATA_DIR, 'tmp'))).toEqual([]);
  });

  it('refuses a request with no files, or one that is cut off', async () => {
    const user = await app.newUser();
    expect((await user.attempt('POST /api/media/upload', { body: {} })).body.code).toBe('no_files');
    const cut = await user.request('/api/media/upload', {
      method: 'POST',
      headers: { 'content-type': 'multipart/form-data; boundary=b' },
      body: '--b\r\nContent-Disposition: form-data; name="media"; filename="a.jpg"\r\n\r\nhalf',
    });
    expect(cut.status).toBe(400);
    expect((await cut.json()).code).toBe('broken_upload');
  });
});

describe('playing a video', () => {
  it('serves the range that is asked for', async () => {
    const [user, video] = [await app.newUser(), await fixture('portrait.mp4')];
    const { url } = await user.upload('a.mp4', video);
    const size = video.length;
    for (const [range, status, span, bytes] of [
      ['bytes=0-1', 206, `bytes 0-1/${size}`, video.subarray(0, 2)],
      ['bytes=100-', 206, `bytes 100-${size - 1}/${size}`, video.subarray(100)],
      ['bytes=-10', 206, `bytes ${size - 10}-${size - 1}/${size}`, video.subarray(-10)],
      ['bytes=5-99999999999999999999', 206, `bytes 5-${size - 1}/${size}`, video.subarray(5)],
      [`bytes=-${size + 1}`, 200, null, video],
      ['bytes=0-1,5-6', 200, null, video],
      ['bytes=9-2', 416, `bytes */${size}`, expect.anything()],
      [`bytes=${size}-`, 416, `bytes */${size}`, expect.anything()],
    ]) {
      const answer = await user.request(url, { headers: { range } });
      expect(answer.status).toEqual(status);
      expect(answer.headers.get('content-range')).toEqual(span);
      expect(await bytesOf(answer)).toEqual(bytes);
    }
  });

  it("has a placeholder without ffmpeg, until the uploader's browser sends a frame", async () => {
    await app.restart({ FFMPEG_PATH: '/no/such/ffmpeg' });
    const user = await app.newUser();
    const item = await user.upload('a.mp4', await fixture('portrait.mp4'));
    const isGreen = async () => isGreenAtTopRight(await bytesOf(await user.request(item.thumbnailUrl)));
    const send = (frame: Buffer) =>
      user.attempt('PUT /api/media/:id/thumbnail', {
        params: item,
        body: { frame: frame.toString('base64') },
      });
    expect(item.needsThumbnail).toBe(true);
    expect(await isGreen()).toBe(false);

    expect((await send(Buffer.from('not a frame'))).body.code).toBe('bad_frame');
    await send(await picture(270, 480, 'green').jpeg().toBuffer());
    await send(await photo());
    expect((await user.call('GET /api/media'))[0].needsThumbnail).toBe(false);
    expect(await isGreen()).toBe(true);
  });
});

describe('finding', () => {
  it('searches names, alt text and tags, filters, and pages', async () => {
    const user = await app.newUser();
    const jar = await user.upload('100% jar.jpg', await photo());
    await user.upload('hive.jpg', await photo());
    await user.upload('tour.mp4', await fixture('portrait.mp4'));
    const describeJar = (body) => user.attempt('PUT /api/media/:id', { params: jar, body });
    await describeJar({ altText: 'Raw honey', tags: ['#Asali', 'asali', ' ', 'Gift  Box'] });
    expect((await describeJar({})).body).toMatchObject({ altText: 'Raw honey', tags: ['asali', 'gift box'] });
    expect((await describeJar({ tags: Array(21).fill('a') })).body.message).toContain('at most 20 tags');
    expect(await user.call('GET /api/media/tags')).toEqual(['asali', 'gift box']);

    for (const [query, names] of [
      [{ search: 'HONEY jar #asali' }, [jar.name]],
      [{ search: '%' }, [jar.name]],
      [{ search: 'honey hive' }, []],
      [{ tag: 'Gift Box' }, [jar.name]],
      [{ type: 'video' }, ['tour.mp4']],
      [{ limit: 1, offset: 1 }, ['hive.jpg']],
    ])
      expect((await user.call('GET /api/media', { query })).map(({ name }) => name)).toEqual(names);
    expect((await user.attempt('GET /api/media', { query: { limit: 0 } })).status).toBe(400);
  });

  it('auto-selects the best match, and otherwise the least used', async () => {
    const user = await app.newUser();
    const pick = (body) => user.call('POST /api/media/auto-select', { body });
    expect((await pick({})).media).toBeNull();
    const [jar, hive] = [
      await user.upload('jar.jpg', await photo()),
      await user.upload('hive.jpg', await photo()),
    ];
    await user.save({ platform: 'Facebook', text: 'Honey', media: jar.id });
    expect(await pick({ text: 'Jars on offer' })).toEqual({ media: jar, reason: 'It matches "jars".' });
    expect((await pick({})).media).toEqual(hive);
    expect((await pick({ except: [hive.id] })).media).toEqual(jar);
  });
});

describe('deleting', () => {
  async function fileInTwoPosts() {
    const user = await app.connectedUser('Facebook');
    const item = await user.upload('a.jpg', await photo());
    const save = (wait: number) =>
      user.save({ platform: 'Facebook', text: uniqueText(), media: item.id, scheduledTime: app.in(wait) });
    const [sent, waiting] = [await save(0), await save(5 * HOUR)];
    await app.runFor(HOUR);
    const remove = (query = {}) => user.attempt('DELETE /api/media/:id', { params: item, query });
    return { user, item, sent, waiting, remove };
  }

  it('names the posts that need the file, and cancels them only when told to', async () => {
    const { user, item, sent, waiting, remove } = await fileInTwoPosts();
    expect(await user.call('GET /api/media/:id/posts', { params: item })).toMatchObject({
      total: 2,
      needing: 1,
      posts: [
        { id: waiting.id, status: 'scheduled', needsFile: true, networks: ['facebook'] },
        { id: sent.id, status: 'published', needsFile: false },
      ],
    });
    expect(await remove()).toMatchObject({ status: 409, body: { code: 'media_in_use' } });
    expect((await remove({ cancelPosts: true })).body.cancelledPosts).toEqual([waiting.id]);

    expect((await user.post(waiting.id)).status).toBe('cancelled');
    expect((await user.post(sent.id)).status).toBe('published');
    expect((await user.request(item.url)).status).toBe(404);
    const revived = await user.attempt('POST /api/posts/:id/schedule', { params: waiting, body: {} });
    expect(revived.body.code).toBe('media_deleted');
  });

  it.each([
    ['sending', 'media_being_sent'],
    ['processing', 'media_being_sent'],
    ['unconfirmed', 'media_unconfirmed'],
  ])('refuses while a post with the file is %s', async (state, code) => {
    const { user, item, sent, waiting, remove } = await fileInTwoPosts();
    await app.services.db.update(deliveries).set({ state }).where(eq(deliveries.postId, sent.id));
    expect(await remove({ cancelPosts: true })).toMatchObject({ status: 409, body: { code } });
    expect((await user.post(waiting.id)).status).toBe('scheduled');
    expect((await user.request(item.url)).status).toBe(200);
  });
});
