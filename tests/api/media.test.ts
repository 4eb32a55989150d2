import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time.ts';
import { getMedia } from '../../src/server/features/media/media.ts';
import { publicPath } from '../../src/server/features/media/public-links.ts';
import { renderForNetwork } from '../../src/server/features/media/renditions.ts';
import { currentWorkspace } from '../../src/server/features/workspaces/workspaces.ts';
import { uniqueText, testApp } from '../support/app.ts';
import { uploadForm } from '../support/client.ts';
import { photo, picture } from '../support/pictures.ts';

const app = testApp();
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

describe('uploading', () => {
  it('lists a file in both calls, and serves it to its owner alone', async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    const item = await user.upload('asali 🍯.jpg', await photo());
    expect(await user.call('GET /api/media')).toMatchObject([
      { id: item.id, _id: item.id, name: 'asali 🍯.jpg', type: 'image' },
    ]);
    expect(await user.call('GET /api/media-gallery')).toEqual([item]);
    for (const url of [item.url, item.thumbnailUrl]) {
      expect([
        (await user.request(url)).status,
        (await stranger.request(url)).status,
        (await app.visitor.request(url)).status,
      ]).toEqual([200, 404, 401]);
    }
  });

  it('turns a photo upright and drops its location', async () => {
    const user = await app.newUser();
    const sideways = picture(800, 600)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'S' } });
    const item = await user.upload('a.jpg', await sideways.jpeg().toBuffer());
    const stored = await sharp(await bytesOf(await user.request(item.url))).metadata();
    expect([stored.width, stored.height, stored.exif]).toEqual([600, 800, undefined]);
  });

  it.each([
    ['a text file named .jpg', async () => 'not a picture', 400, 'is not an image'],
    ['an empty file', async () => '', 400, 'is empty'],
    ['an SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg"/>', 400, 'is not an image'],
    ['half a photo', async () => (await photo()).subarray(0, 900), 400, 'damaged or cut short'],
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
    expect([answer.status, answer.body.message]).toEqual([
      status,
      expect.stringMatching(new RegExp(`"bad.jpg".*${reason}`)),
    ]);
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
    expect([cut.status, (await cut.json()).code]).toEqual([400, 'broken_upload']);
  });
});

describe('images for Instagram', () => {
  it.each([
    ['a transparent PNG', () => picture(600, 600, { r: 0, g: 0, b: 0, alpha: 0 }).png(), [600, 600]],
    ['a WebP named .jpg', () => picture(600, 600, '#ffffff').webp(), [600, 600]],
    ['a wide photo', () => picture(3000, 1000).jpeg(), [1080, 566]],
    ['a tall photo', () => picture(1080, 1920).jpeg(), [1080, 1350]],
  ])('sends %s as a JPEG of an accepted shape, white where there was nothing', async (_, make, size) => {
    const user = await app.newUser();
    await user.connect('Instagram');
    const text = uniqueText();
    await user.save({
      platform: 'Instagram',
      text,
      media: (await user.upload('a.jpg', await make().toBuffer())).url,
      scheduledTime: app.in(0),
    });
    await app.runFor(HOUR);

    const [post] = await app.sandbox.copiesOf(text);
    const sent = sharp(await bytesOf(await app.visitor.request(post.media[0].url)));
    expect(await sent.metadata()).toMatchObject({ format: 'jpeg', width: size[0], height: size[1] });
    expect([...(await sent.raw().toBuffer()).subarray(0, 3)]).toEqual([255, 255, 255]);
  });

  it('serves a public link only unaltered, and only until it expires', async () => {
    const user = await app.newUser();
    const { services } = app;
    const workspace = await currentWorkspace(services.db, (await user.call('GET /api/auth/profile')).id);
    const item = await getMedia(services.db, workspace.id, (await user.upload('a.jpg', await photo())).id);
    await renderForNetwork(services.storage, item, 'instagram');
    await renderForNetwork(services.storage, item, 'x');
    const path = publicPath(services, item, 'instagram');

    expect((await app.visitor.request(path)).status).toBe(200);
    expect((await app.visitor.request(path.replace('.instagram.', '.x.'))).status).toBe(404);
    app.advance(3 * DAY);
    expect((await app.visitor.request(path)).status).toBe(404);
  });
});

describe('deleting', () => {
  it('refuses while a post still needs the file', async () => {
    const user = await app.newUser();
    const item = await user.upload('a.jpg', await photo());
    const post = await user.save({ platform: 'Facebook', text: 'Honey', media: item.id });
    const remove = () => user.attempt('DELETE /api/media/:id', { params: item });

    expect(await remove()).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('1 post still to go out') },
    });
    await user.call('POST /api/posts/:id/cancel', { params: post });
    expect((await remove()).status).toBe(200);
    expect((await user.request(item.url)).status).toBe(404);
    const revived = await user.attempt('POST /api/posts/:id/schedule', { params: post, body: {} });
    expect(revived.body.code).toBe('media_deleted');
  });
});
