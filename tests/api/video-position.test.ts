import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { originalKey } from '../../src/server/features/media/files.ts';
import { getMedia } from '../../src/server/features/media/media.ts';
import { outgoingVideo } from '../../src/server/features/media/outgoing-video.ts';
import { testApp } from '../support/app.ts';
import { fixture, hashOf } from '../support/pictures.ts';

const app = testApp();
const PLACE = '-01.2921+036.8219/';

const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();
function box(name: string, ...parts: (Buffer | string)[]) {
  const body = Buffer.concat([name, ...parts].map((part) => Buffer.from(part, 'latin1')));
  return Buffer.concat([numbers(body.length + 4), body]);
}

/** The sample video with more in it. Its own index is skipped and follows again, so its frames stay in place. */
async function filmed({ index = [], after = [] }: { index?: ((at: number) => Buffer)[]; after?: Buffer[] }) {
  const video = await fixture('portrait.mp4');
  const at = video.indexOf('moov') - 4;
  const tracks = Buffer.from(video.subarray(at + 8, at + video.readUInt32BE(at)));
  video.write('free', at + 4);
  return Buffer.concat([video, ...after, box('moov', tracks, ...index.map((make) => make(video.length)))]);
}

const route = (kind: string) => ({
  after: [box('mdat', PLACE.repeat(4))],
  index: [
    (at: number) =>
      box(
        'trak',
        box(
          'mdia',
          box(
            'minf',
            box(
              'stbl',
              box('stsd', numbers(0, 1), box(kind, 'com.apple.quicktime.location.ISO6709')),
              box('stsz', numbers(0, 0, 4, 18, 18, 18, 18)),
              box('stsc', numbers(0, 2, 1, 1, 1, 3, 2, 1)),
              box('stco', numbers(0, 3, at + 8, at + 26, at + 44)),
            ),
          ),
        ),
      ),
  ],
});

const ANDROID = { index: [() => box('udta', box('©xyz', PLACE))] };

async function stored(name: string, video: Buffer) {
  const user = await app.newUser();
  const item = await user.upload(name, video);
  return { user, item, kept: Buffer.from(await (await user.request(item.url)).arrayBuffer()) };
}

describe("a video's position", () => {
  it.each([
    ["Android's note", ANDROID],
    [
      "an iPhone's keys",
      { index: [() => box('meta', box('keys', 'com.apple.quicktime.location.ISO6709'), box('ilst', PLACE))] },
    ],
    ['XMP', { after: [box('uuid', `${'x'.repeat(16)}<exif:GPSLatitude>${PLACE}`)] }],
    ["a GoPro's track", route('gpmd')],
    ["an iPhone's track", route('mebx')],
  ])('is erased from %s, and the frames stay', async (_, parts) => {
    const video = await filmed(parts);
    const { item, kept } = await stored('clip.mp4', video);
    const frames = (await fixture('portrait.mp4')).length;
    expect(kept.indexOf(PLACE)).toBe(-1);
    expect(kept.length).toBe(video.length);
    expect(item.durationMs).toBe(4000);
    expect(hashOf(kept.subarray(0, frames))).toBe(hashOf(video.subarray(0, frames)));
  });

  it("is erased from a WebM's tags", async () => {
    const tag = Buffer.from(`LOCATION${PLACE}`);
    const video = Buffer.concat([
      await fixture('clip.webm'),
      Buffer.from([0x12, 0x54, 0xc3, 0x67, 0x80 + tag.length]),
      tag,
    ]);
    const { kept } = await stored('clip.webm', video);
    expect(kept.indexOf(PLACE)).toBe(-1);
    expect(kept.length).toBe(video.length);
  });

  it.each(['portrait.mp4', 'clip.mov', 'clip.webm'])(
    'leaves %s, which has none, byte for byte',
    async (name) => {
      const video = await fixture(name);
      expect(hashOf((await stored(name, video)).kept)).toBe(hashOf(video));
    },
  );

  it('is not sent with a video that an earlier release stored, in chunks of any size', async () => {
    const video = await filmed(ANDROID);
    const { user, item, kept } = await stored('clip.mp4', video);
    const { workspaceId } = await user.whoAmI();
    const row = await getMedia(app.services.db, workspaceId, item.id);
    await app.services.storage.put(originalKey(row), Readable.from([video]));

    const { read, bytes } = await outgoingVideo(app.services, app.origin, row);
    const chunks = [await read(0, bytes - 60)];
    for (let at = bytes - 60; at < bytes; at += 3) chunks.push(await read(at, at + 3));
    expect(hashOf(Buffer.concat(chunks))).toBe(hashOf(kept));
  });

  it('of such a video reaches neither a client, a share by hand nor a network that fetches it', async () => {
    const video = await filmed(ANDROID);
    const { user, kept } = await stored('clip.mp4', video);
    const old = await user.upload('old.mp4', video);
    await app.services.storage.put(originalKey({ ...old, ...(await user.whoAmI()) }), Readable.from([video]));
    const post = await user.save({
      platform: 'Facebook',
      text: 'Our yard',
      media: [old.id],
      needsApproval: true,
    });
    const { url } = await user.call('POST /api/review-links', { body: { postIds: [post.id] } });

    const row = await getMedia(app.services.db, (await user.whoAmI()).workspaceId, old.id);
    const link = (await outgoingVideo(app.services, '', row)).publicUrl();
    expect((await app.visitor.request(link.replace('.original.', '.converted-0.'))).status).toBe(404);

    for (const address of [old.url, `${url}/files/${old.id}/video`, link]) {
      const fetched = async (headers = {}) =>
        hashOf(Buffer.from(await (await user.request(address, { headers })).arrayBuffer()));
      expect(await fetched()).toEqual(hashOf(kept));
      expect(await fetched({ range: 'bytes=-30' })).toEqual(hashOf(kept.subarray(-30)));
    }
  });
});
