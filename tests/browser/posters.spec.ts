import { expect, expectSoundScreen, test } from './fixtures.ts';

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
