import { drawPicture } from '../../src/cli/demo/pictures.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a poster is worded, given another layout and kept in the gallery', async ({ page, user }) => {
  await page.goto('/media-gallery');
  await page.getByRole('button', { name: 'Make a poster' }).click();
  await page.getByLabel('Headline').fill('Asali safi ya Kĩrĩnyaga');
  await page.getByLabel('Price or date').fill('KES 850');
  await expect(page.getByRole('img', { name: /Kĩrĩnyaga\. KES 850/ })).toBeVisible();
  await page.getByText('Look', { exact: true }).click();
  await page.getByRole('radio', { name: 'Kanga' }).check();
  await expectSoundScreen(page, 'poster-editor');
  await page.getByRole('button', { name: 'Save to gallery' }).click();
  await expect(page.getByText('The poster is in your gallery.')).toBeVisible();

  const [{ id }] = await user.call('GET /api/media');
  expect(await user.call('GET /api/posters/start', { query: { from: id } })).toMatchObject({
    layout: 'holiday',
    words: { badge: 'KES 850' },
  });
});

test('a photo is cropped by zoom, drag and keys, opens as saved, and can be shown whole again', async ({
  page,
  user,
}) => {
  const { id: photoId } = await user.upload('latte.jpg', await drawPicture('latte'));
  const body = { layout: 'photo', words: { headline: 'Latte', badge: 'KES 300' }, photoId, inGallery: true };
  await user.call('POST /api/posters', { body });
  async function openNewest() {
    await page.goto('/media-gallery');
    await page
      .getByRole('button', { name: /Latte\.jpg/ })
      .first()
      .click();
    await button(page, 'Make a poster from this').click();
    await page.getByRole('radio', { name: 'Crop' }).check();
  }
  async function save() {
    await button(page, 'Save to gallery').click();
    await expect(page.getByText('The poster is in your gallery.')).toBeVisible();
    const [{ id }] = await user.call('GET /api/media');
    return (await user.call('GET /api/posters/start', { query: { from: id } })).crop;
  }

  await openNewest();
  await expect(button(page, 'Show whole')).toBeDisabled();
  await page.getByLabel('Zoom', { exact: true }).fill('2');
  const mover = button(page, 'Move the crop');
  await mover.hover();
  const { x, y, width, height } = await mover.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.4, { steps: 4 });
  await page.mouse.up();
  await mover.press('ArrowRight');
  await expectSoundScreen(page, 'poster-crop');
  expect(await save()).toEqual({ x: expect.closeTo(0.27), y: expect.closeTo(0.15), width: 0.5, height: 0.5 });

  await openNewest();
  await expect(page.getByLabel('Zoom', { exact: true })).toHaveValue('2');
  await page.getByRole('radio', { name: 'Tall' }).check();
  await button(page, 'Show whole').click();
  expect(await save()).toBeNull();
});
