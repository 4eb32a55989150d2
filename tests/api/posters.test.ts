import sharp from 'sharp';
import { describe, expect, it, vi } from 'vitest';
import { LAYOUTS } from '../../src/domain/posters/design.ts';
import { findPage } from '../../src/domain/site/pages.ts';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { originalKey } from '../../src/server/features/media/files.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { fixture, photo, quartered, QUARTERS } from '../support/pictures.ts';
import { standaloneSandbox } from '../support/standalone-sandbox.ts';

const KEY = 'sandbox-picture-key';
const provider = standaloneSandbox();
const app = testApp(() => ({
  IMAGE_MODEL: 'gpt-image-2',
  IMAGE_API_KEY: KEY,
  IMAGE_BASE_URL: `${provider.origin}/sandbox/ai/openai/v1`,
}));

const DESIGN = { layout: 'offer', words: { headline: 'Asali ya Kĩrĩnyaga', badge: 'KES 850' } };
const make = (user, details = {}) => user.attempt('POST /api/posters', { body: { ...DESIGN, ...details } });
const generate = (user) => user.attempt('POST /api/pictures', { body: { prompt: 'A jar of honey' } });
const imagesUsed = async (user) => (await user.call('GET /api/usage')).usage.images.used;

describe('a poster', () => {
  it("has its network's size and alt text, and opens again as it was made", async () => {
    const user = await app.newUser();
    const backdrop = await user.upload('hive.jpg', await photo());
    const { body: poster } = await make(user, { network: 'instagram', mood: 'dark', photoId: backdrop.id });
    const bytes = await (await user.request(poster.url)).arrayBuffer();
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1080, height: 1350 });
    expect(poster.altText).toBe('Poster from Test Apiary: Asali ya Kĩrĩnyaga. KES 850.');
    expect(await user.call('GET /api/posters/start', { query: { from: poster.id } })).toMatchObject({
      ...DESIGN,
      mood: 'dark',
      shape: 'portrait',
      photo: { id: backdrop.id },
      crop: null,
    });
  });

  it('shows only the cropped part of its photo, and opens again with that crop', async () => {
    const user = await app.newUser();
    const photoId = (await user.upload('quarters.png', await quartered(900, 1200))).id;
    const crop = { x: 0, y: 0.55, width: 0.45, height: 0.45 };
    async function quartersShown(details) {
      const { body: poster } = await make(user, { photoId, ...details });
      const { image } = await user.call('POST /api/posters/preview', {
        body: { ...DESIGN, photoId, ...details },
      });
      const files = [
        await (await user.request(poster.url)).arrayBuffer(),
        Buffer.from(image.split(',')[1], 'base64'),
      ];
      const grids = await Promise.all(
        files.map((file) => sharp(file).resize(20, 20).removeAlpha().raw().toBuffer()),
      );
      const shown = grids.map((grid) =>
        QUARTERS.slice(0, 3).map((colour) =>
          grid.some(
            (_, at) =>
              at % 3 === 0 && colour.every((value, channel) => Math.abs(grid[at + channel] - value) < 8),
          ),
        ),
      );
      expect(shown[1]).toEqual(shown[0]);
      return { id: poster.id, shown: shown[0] };
    }
    expect((await quartersShown({})).shown).toEqual([true, true, true]);
    const { id, shown } = await quartersShown({ crop });
    expect(shown).toEqual([false, false, true]);
    expect((await user.call('GET /api/posters/start', { query: { from: id } })).crop).toEqual(crop);

    for (const bad of [{ ...crop, x: 0.6 }, { ...crop, width: 0 }, { x: 0 }])
      expect(await make(user, { photoId, crop: bad })).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining('inside the photo') },
      });
    await user.call('DELETE /api/media/:id', { params: { id: photoId } });
    expect(await user.call('GET /api/posters/start', { query: { from: id } })).toMatchObject({
      photo: null,
      crop: null,
    });
  });

  it('reads an original once, however many posters ask for it together', async () => {
    const user = await app.newUser();
    const { id } = await user.upload('hive.jpg', await photo());
    const body = { ...DESIGN, photoId: id };
    const opened = vi.spyOn(app.services.storage, 'open');
    await Promise.all(
      ['', '', '/preview', '/layouts'].map((path) => user.call(`POST /api/posters${path}`, { body })),
    );
    const original = originalKey({ id, workspaceId: (await user.whoAmI()).workspaceId });
    expect(opened.mock.calls.filter(([key]) => key === original)).toHaveLength(1);
    opened.mockRestore();
  });

  it('costs an image only when it is kept in the gallery', async () => {
    const user = await app.newUser();
    const samples = await user.call('POST /api/posters/layouts', { body: DESIGN });
    expect(new Set(samples.map(({ image }) => image)).size).toBe(LAYOUTS.length);
    await make(user);
    expect(await imagesUsed(user)).toBe(0);
    await make(user, { inGallery: true });
    expect(await imagesUsed(user)).toBe(1);
  });

  it("refuses a video, and another workspace's photo", async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const video = await user.upload('clip.mp4', await fixture('portrait.mp4'));
    expect((await make(user, { photoId: video.id })).body.code).toBe('not_a_photo');
    const theirs = await other.upload('hive.jpg', await photo());
    expect((await make(user, { photoId: theirs.id })).status).toBe(404);
  });
});

describe('a generated picture', () => {
  it('is disclosed to the networks, behind a poster too', async () => {
    const user = await app.connectedUser('X', 'Instagram');
    const { body: poster } = await make(user, { photoId: (await generate(user)).body.id });
    for (const platform of ['X', 'Instagram'])
      await user.save({ platform, text: uniqueText(), media: [poster.id], scheduledTime: app.in(MINUTE) });
    const calls = vi.spyOn(globalThis, 'fetch');
    await app.runFor(10 * MINUTE);
    const sent = calls.mock.calls.map(([, init]: any) => String(init?.body)).join('\n');
    calls.mockRestore();
    expect(sent).toContain('"made_with_ai":true');
    expect(sent).toContain('is_ai_generated=true');
  });

  it.each([
    ['blocked', 400, 'would not draw that'],
    ['rate-limit', 503, 'is busy'],
    ['no-credit', 503, 'out of credit'],
    ['server-error', 503, 'status 500'],
    ['drop', 503, 'could not be reached'],
    ['garbage', 503, 'no usable picture'],
  ])('that fails with %s says why, and costs no image', async (fault, status, cause) => {
    const user = await app.newUser();
    await provider.send('images', { faults: [fault] });
    expect(await generate(user)).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
    expect(await imagesUsed(user)).toBe(0);
    expect(app.logs.join('')).not.toContain(KEY);
  });

  it('gives way to a poster in a run, and the workspace is told', async () => {
    const user = await app.newUser();
    await provider.send('images', { faults: ['no-credit'] });
    const { posts } = await user.call('POST /api/generate-posts', {
      body: {
        instruction: 'Honey, KES 850',
        platforms: ['Instagram'],
        postsPerDay: 1,
        days: 1,
        aiPictures: true,
      },
    });
    expect(posts).toHaveLength(1);
    const [notice] = await user.call('GET /api/notices');
    expect(notice.title).toBe('Posts got posters in place of AI pictures');
    expect(findPage(notice.link)).toBe('/ai-post-creation');
  });
});
