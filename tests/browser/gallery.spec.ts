import sharp from 'sharp';
import { newUser, uploadForm } from '../support/client.ts';
import { fixture, photo, picture } from '../support/pictures.ts';
import { withChapisha } from '../support/process.ts';
import { expect, expectSoundScreen, logIn, navigate, once, test } from './fixtures.ts';

const UPLOAD = '**/api/media/upload';
const jpeg = async (name: string, buffer?: Buffer) => ({
  name,
  mimeType: 'image/jpeg',
  buffer: buffer ?? (await photo()),
});
const cards = (page) => page.getByRole('list', { name: 'Media' }).locator('> li');

async function upload(page, ...files) {
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByRole('button', { name: `Upload ${files.length} File(s)` }).click();
}

test('a bad file costs no good one, and the grid loads only thumbnails', async ({ page, user }) => {
  const originals = [];
  page.on('request', (request) => request.url().includes('/file?') && originals.push(request.url()));
  await page.goto('/media-gallery');
  await expect(page.getByText('No media uploaded yet.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Auto-select Media with AI' })).toBeDisabled();

  await upload(
    page,
    await jpeg('notes.jpg', Buffer.from('not a picture')),
    await jpeg('jars.jpg'),
    { name: 'IMG_0001.HEIC', mimeType: 'application/octet-stream', buffer: await fixture('portrait.heic') },
    { name: 'tour.mp4', mimeType: 'video/mp4', buffer: await fixture('portrait.mp4') },
  );
  await expect(page.getByText('Upload failed.')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('"notes.jpg" is not an image')).toHaveCount(1);
  await expect(cards(page)).toHaveCount(3);
  await page.getByRole('button', { name: 'Select', exact: true }).first().click();
  await expectSoundScreen(page, 'gallery');
  expect(originals).toEqual([]);
  expect(await user.call('GET /api/media')).toHaveLength(3);
});

test("a dropped file survives a proxy's refusal and a cut line, by retrying", async ({ page, user }) => {
  await once(page, '**/api/media?*', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await page.goto('/media-gallery');
  await expect(page.getByText('Failed to load media.')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'jars.jpg', { type: 'image/jpeg' }));
      return transfer;
    },
    [...(await photo())],
  );
  await page.getByRole('heading', { name: 'Media Gallery' }).dispatchEvent('drop', { dataTransfer });
  const uploader = page.getByRole('region', { name: 'Upload' });

  await once(page, UPLOAD, (route) => route.fulfill({ status: 413, body: '<h1>Too Large</h1>' }));
  await page.getByRole('button', { name: 'Upload 1 File(s)' }).click();
  await expect(uploader).toContainText('It is larger than this site accepts.');
  await once(page, UPLOAD, (route) => route.abort('connectionreset'));
  await page.getByRole('button', { name: 'Retry jars.jpg' }).click();
  await expect(uploader).toContainText('Check your connection.');
  expect(await user.call('GET /api/media')).toEqual([]);

  await page.getByRole('button', { name: 'Retry jars.jpg' }).click();
  await expect(page.getByText('Media uploaded!')).toBeVisible();
  await expect(cards(page)).toHaveCount(1);
});

test('an upload outlives a visit to another page, but not a logout', async ({ page, user: _user }) => {
  const held = [];
  await page.route(UPLOAD, (route) => held.push(route));
  await page.goto('/media-gallery');
  await upload(page, await jpeg('jars.jpg'));
  await navigate(page, 'Profile');
  await expect(page.getByLabel('Full Name')).toBeVisible();
  await held[0].abort('connectionreset');
  await expect(page.getByText('You can retry in the Gallery.')).toBeVisible();

  await navigate(page, 'Gallery');
  await page.getByRole('button', { name: 'Retry jars.jpg' }).click();
  await expect.poll(() => held.length).toBe(2);
  const stopped = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/upload'));
  await navigate(page, 'Logout');
  await stopped;
});

test('a large photo is shrunk upright before it goes, unless that is declined', async ({ page, user }) => {
  const sideways = await picture(3200, 800).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const large = Buffer.concat([sideways, Buffer.alloc(2 * 1024 * 1024)]);
  await page.goto('/media-gallery');
  await upload(page, await jpeg('shrunk.jpg', large));
  await expect(cards(page)).toHaveCount(1);
  await page.locator('input[type=file]').setInputFiles(await jpeg('whole.jpg', large));
  await page.getByLabel('Shrink large photos').uncheck();
  await page.getByRole('button', { name: 'Upload 1 File(s)' }).click();
  await expect(cards(page)).toHaveCount(2);
  expect(await user.call('GET /api/media')).toMatchObject([
    { name: 'whole.jpg', width: 800, height: 3200 },
    { name: 'shrunk.jpg', width: 640, height: 2560 },
  ]);
});

test('without ffmpeg, a video gets its thumbnail from the browser, and plays', ({ page }) =>
  withChapisha({ settings: { FFMPEG_PATH: '/no/such/ffmpeg' } }, async (origin) => {
    const user = await newUser(origin);
    await logIn(page, origin, user);
    await page.goto(`${origin}/media-gallery`);
    await upload(page, { name: 'clip.webm', mimeType: 'video/webm', buffer: await fixture('clip.webm') });
    await expect(page.getByText('Media uploaded!')).toBeVisible({ timeout: 30_000 });
    const [item] = await user.call('GET /api/media');
    const { dominant } = await sharp(await (await user.request(item.thumbnailUrl)).arrayBuffer()).stats();
    expect(item.needsThumbnail).toBe(false);
    expect(dominant.r).toBeGreaterThan(200);
    expect(dominant.b).toBeLessThan(50);

    await page.getByRole('button', { name: 'Open clip.webm' }).click();
    const video = page.getByRole('dialog').locator('video');
    await video.evaluate((element: HTMLVideoElement) =>
      Object.assign(element, { muted: true, currentTime: 3 }).play(),
    );
    await expect(video).toHaveJSProperty('ended', true);
    await page.goto('about:blank');
  }));

test('files are paged, described, found and auto-selected', async ({ page, user }) => {
  const jar = await user.upload('IMG_7.jpg', await photo());
  await user.save({ platform: 'Facebook', text: 'Raw honey is back', media: jar.id });
  const small = await picture(40, 30).jpeg().toBuffer();
  for (const batch of ['a', 'b']) {
    const files = Array.from({ length: 15 }, (_, index): [string, Buffer] => [`${batch}${index}.jpg`, small]);
    await user.call('POST /api/media/upload', { body: uploadForm(...files) });
  }
  await page.goto('/media-gallery');
  await expect(cards(page)).toHaveCount(30);
  await page.getByRole('button', { name: 'Show more' }).click();
  await page.getByRole('button', { name: 'Open IMG_7.jpg' }).click();

  const details = page.getByRole('dialog', { name: 'IMG_7.jpg' });
  await expect(details).toContainText('Used in 1 post');
  await details.getByLabel('Alt text').fill('Jars of honey on a shelf');
  await details.getByLabel('Tags').fill('Asali, gifts');
  await expectSoundScreen(page, 'gallery-details');
  await details.getByRole('button', { name: 'Save' }).click();
  await expect(details).toBeHidden();

  await page.getByLabel('Tag', { exact: true }).selectOption('asali');
  await expect(cards(page)).toHaveCount(1);
  await page.getByLabel('Search media').fill('candles');
  await page.getByRole('button', { name: 'Show everything' }).click();
  await page.getByLabel('Search media').fill('honey');
  await page.getByRole('button', { name: 'Auto-select Media with AI' }).click();
  await expect(page.getByText('It matches "honey".')).toBeVisible();
  await expect(cards(page).getByRole('button', { pressed: true })).toHaveCount(1);
});

test('deleting names the posts that need the file, and cancels them openly', async ({ page, user }) => {
  const item = await user.upload('jars.jpg', await photo());
  const post = await user.save({ platform: 'Facebook', text: 'Raw honey is back', media: item.id });
  await page.goto('/media-gallery');
  async function confirmDeletion() {
    await page.getByRole('button', { name: 'Delete' }).click();
    const dialog = page.getByRole('dialog', { name: 'Delete this media file?' });
    await expect(dialog).toContainText('Raw honey is back');
    await dialog.getByRole('button', { name: 'Delete and cancel 1 post' }).click();
  }

  await once(page, '**/api/media/*?cancelPosts=*', (route) => route.abort());
  await confirmDeletion();
  await expect(page.getByText('Deletion failed.')).toBeVisible();
  await confirmDeletion();
  await expect(page.getByText('Deleted.')).toBeVisible();
  await expect(page.getByText('1 post cancelled.')).toBeVisible();
  expect(await user.call('GET /api/media')).toEqual([]);
  expect((await user.post(post.id)).status).toBe('cancelled');
});
