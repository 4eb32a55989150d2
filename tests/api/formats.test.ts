import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import sharp from 'sharp';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { hasFfmpeg } from '../../src/server/features/media/ffmpeg.ts';
import { getMedia } from '../../src/server/features/media/media.ts';
import { outgoingMedia } from '../../src/server/features/media/outgoing.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { fixture, hashOf, photo, picture, videoOf } from '../support/pictures.ts';

const MIB = 1024 * 1024;
const [WHITE, BLACK] = [255, 0];

const app = testApp();
let user;

beforeAll(async () => {
  user = await app.connectedUser('x', 'facebook', 'instagram');
});
afterEach(() => vi.restoreAllMocks());

const download = async (url) => Buffer.from(await (await app.visitor.request(url)).arrayBuffer());
const newPost = (platform, item, options = {}) => ({
  platform,
  text: uniqueText(),
  media: item.id,
  options,
  scheduledTime: app.in(0),
});

/** Publishes one file, and gives the bytes that the network holds. */
async function sentAs(platform, item, options = {}) {
  const { id } = await user.save(newPost(platform, item, options));
  await app.runFor(HOUR);
  expect((await user.post(id)).deliveries).toMatchObject([{ state: 'published' }]);
  return download((await app.sandbox.send('posts')).at(-1).media[0].url);
}

describe('images for Instagram', () => {
  const black = (width, height) => picture(width, height, '#000000');

  it.each([
    ['a transparent PNG', picture(600, 600, { r: 0, g: 0, b: 0, alpha: 0 }).png(), {}, [600, 600, WHITE]],
    ['a WebP named .jpg', black(600, 600).webp(), {}, [600, 600, BLACK]],
    ['a wide photo, padded', black(3000, 1000).jpeg(), {}, [1080, 566, WHITE]],
    ['a wide photo, cropped', black(3000, 1000).jpeg(), { fit: 'crop' }, [1080, 566, BLACK]],
    ['a tall photo, padded', black(1080, 1920).jpeg(), { fit: 'pad' }, [1080, 1350, WHITE]],
    ['a tall photo, cropped', black(1080, 1920).jpeg(), { fit: 'crop' }, [1080, 1350, BLACK]],
    ['a square story', black(1200, 1200).jpeg(), { format: 'story' }, [1080, 1920, WHITE]],
  ])('sends %s as a JPEG of an accepted shape', async (_, image, options, [width, height, corner]) => {
    const sent = sharp(
      await sentAs('instagram', await user.upload('a.jpg', await image.toBuffer()), options),
    );
    expect(await sent.metadata()).toMatchObject({ format: 'jpeg', width, height });
    expect((await sent.raw().toBuffer())[0]).toBe(corner);
  });

  it('serves a public link only unaltered, and only until it expires', async () => {
    const { services } = app;
    const { workspaceId } = await user.whoAmI();
    const item = await getMedia(services.db, workspaceId, (await user.upload('a.jpg', await photo())).id);
    const linkTo = (fit) =>
      outgoingMedia(
        services,
        { network: 'instagram', sandbox: true },
        { text: '', media: [item], options: { fit } },
      ).images[0].publicUrl();
    const link = await linkTo('pad');
    await linkTo('crop');

    expect((await app.visitor.request(link)).status).toBe(200);
    expect((await app.visitor.request(link.replace('-pad-', '-crop-'))).status).toBe(404);
    app.advance(3 * DAY);
    expect((await app.visitor.request(link)).status).toBe(404);
  });
});

it.each(['x', 'facebook', 'instagram'])("sends an image's alt text to %s", async (network) => {
  const item = await user.upload('a.jpg', await photo());
  await user.call('PUT /api/media/:id', { params: item, body: { altText: 'A jar of honey' } });
  await sentAs(network, item);
  expect((await app.sandbox.send('posts')).at(-1).media).toMatchObject([{ altText: 'A jar of honey' }]);
});

it('keeps a GIF moving on X, and sends its first frame to Instagram', async () => {
  const item = await user.upload('a.gif', await fixture('animated.gif'));
  expect(await sharp(await sentAs('x', item)).metadata()).toMatchObject({ format: 'gif', pages: 5 });
  expect(await sharp(await sentAs('instagram', item)).metadata()).toMatchObject({
    format: 'jpeg',
    height: 320,
  });
});

/** Fails the second chunk, or lets only the first 4 MiB of a streamed upload through. */
function breakUploadOnce() {
  const realFetch = fetch;
  const upload = { chunks: 0, hasBroken: false };
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const isStream = init?.body instanceof Readable;
    if (init?.body instanceof FormData) upload.chunks += 1;
    if (upload.hasBroken || (!isStream && upload.chunks < 2)) return realFetch(url, init);
    upload.hasBroken = true;
    if (isStream) {
      const headers = new Headers(init.headers);
      headers.delete('content-length');
      await realFetch(url, { ...init, headers, body: (await buffer(init.body)).subarray(0, 4 * MIB) });
    }
    throw new TypeError('The connection broke');
  });
  return upload;
}

it.each([
  ['asks again for', 1, /^\d+_\d+$/],
  ['in the end does without', Infinity, /^\d+$/],
])("%s a Facebook video's post id when the answer is lost", async (_, losses, id) => {
  const realFetch = fetch;
  let asked = 0;
  vi.spyOn(globalThis, 'fetch').mockImplementation((url: any, init) =>
    /fields=post_id/.test(url) && (asked += 1) <= losses
      ? Promise.reject(new TypeError('The connection broke'))
      : realFetch(url, init),
  );
  const post = await user.save(newPost('facebook', await user.upload('clip.mp4', await videoOf(20_000))));
  await app.runFor(2 * HOUR);
  expect((await user.post(post.id)).deliveries).toMatchObject([
    { state: 'published', remoteId: expect.stringMatching(id) },
  ]);
});

it.each([
  ['x', {}],
  ['facebook', {}],
  ['facebook', { format: 'reel' }],
  ['instagram', {}],
])('reads a large video for %s %j in ranges, and resumes a broken upload', async (network, options) => {
  const bytes = await videoOf(9 * MIB);
  const item = await user.upload('large.mp4', bytes);
  const open = vi.spyOn(app.services.storage, 'open');
  const upload = breakUploadOnce();

  expect(hashOf(await sentAs(network, item, options))).toBe(hashOf(bytes));
  expect(upload.hasBroken).toBe(true);
  const ranges = open.mock.calls.map(([, range]) => range);
  expect(ranges.filter(({ start, end }) => start <= 100_000 && end >= 100_000)).toHaveLength(1);
  expect(Math.max(...ranges.map(({ start, end }) => end - start))).toBeLessThan(bytes.length - MIB);
});

describe('a video that the network would refuse', () => {
  it('is converted once where there is ffmpeg', async ({ skip }) => {
    skip(!hasFfmpeg(app.services.config), 'ffmpeg is not installed');
    const item = await user.upload('clip.webm', await fixture('clip.webm'));
    const put = vi.spyOn(app.services.storage, 'put');
    await sentAs('facebook', item, { format: 'reel' });
    const source = new BufferSource(await sentAs('facebook', item, { format: 'reel' }));

    const video = new Input({ source, formats: ALL_FORMATS });
    const [track, sound] = [await video.getPrimaryVideoTrack(), await video.getPrimaryAudioTrack()];
    expect(track.codec).toBe('avc');
    expect(sound.codec).toBe('aac');
    expect(track).toMatchObject({ displayWidth: 960, displayHeight: 540 });
    expect(put).toHaveBeenCalledTimes(1);
    expect(await readdir(join(app.services.config.DATA_DIR, 'tmp'))).toEqual([]);
  });

  it('is tone-mapped when it is HDR', async ({ skip }) => {
    skip(!hasFfmpeg(app.services.config), 'ffmpeg is not installed');
    const source = new BufferSource(
      await sentAs('x', await user.upload('hdr.mov', await fixture('hdr.mov'))),
    );
    const track = await new Input({ source, formats: ALL_FORMATS }).getPrimaryVideoTrack();
    expect(await track.getColorSpace()).toMatchObject({ transfer: 'bt709', primaries: 'bt709' });
  });

  it('is refused on saving without ffmpeg, with all that is wrong, while a sound one goes out', async () => {
    await app.restart({ FFMPEG_PATH: join(app.services.config.DATA_DIR, 'no-ffmpeg') });
    const item = await user.upload('clip.webm', await fixture('clip.webm'));
    expect(await user.attempt('POST /api/save-post', { body: newPost('x', item) })).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(/is WebM.*has Opus.*is VP9.*cannot convert video/) },
    });

    const bytes = await fixture('clip.mov');
    expect(hashOf(await sentAs('x', await user.upload('clip.mov', bytes)))).toBe(hashOf(bytes));
  });
});

it('keeps an animated WebP moving, as a GIF', async () => {
  const webp = await sharp(await fixture('animated.gif'), { animated: true })
    .webp()
    .toBuffer();
  const item = await user.upload('sticker.webp', webp);
  expect(item).toMatchObject({ mimeType: 'image/gif', height: 320, durationMs: 1000 });
  expect((await sharp(await (await user.request(item.url)).arrayBuffer()).metadata()).pages).toBeGreaterThan(
    1,
  );
});

describe('saving warns', () => {
  it.each([
    ['Facebook', /^Post scheduled. The GIF will not move on Facebook/],
    ['Instagram', /^Post scheduled. The GIF will not move on Instagram/],
    ['X', /^Post scheduled.$/],
  ])('that a GIF stands still, if it does on %s', async (platform, message) => {
    const gif = await user.upload('dance.gif', await fixture('animated.gif'));
    const body = { ...newPost(platform, gif), scheduledTime: app.in(90 * DAY) };
    expect((await user.call('POST /api/save-post', { body })).message).toMatch(message);
  });

  it.each([
    ['X', 'Asante @mama_njeri', {}, true],
    ['X', 'Asante', { firstComment: 'Made by @mama_njeri' }, true],
    ['X', 'Honey @ 500, orders@example.com', {}, false],
    ['Facebook', 'Asante @mama_njeri', {}, false],
  ])('of a mention on %s in "%s" %j: %s', async (platform, text, options, warns) => {
    const { deliveries } = await user.save({ platform, text, options, scheduledTime: app.in(90 * DAY) });
    expect(String(deliveries[0].warning).includes('for @mama_njeri')).toBe(warns);
  });
});
