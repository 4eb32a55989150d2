import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, test } from './fixtures.ts';

test('a bad file costs no good one, and deleting asks first', async ({ page, user }) => {
  await page.goto('/media-gallery');
  await page.locator('input[type=file]').setInputFiles([
    { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a picture') },
    { name: 'jars.jpg', mimeType: 'image/jpeg', buffer: await photo() },
  ]);
  await page.getByRole('button', { name: 'Upload 2 File(s)' }).click();
  await expect(page.getByText('Upload failed.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Upload' })).toContainText('"notes.jpg" is not an image');
  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await expectSoundScreen(page, 'gallery');

  await page.getByRole('button', { name: 'Delete' }).click();
  await page
    .getByRole('dialog', { name: 'Delete this media file?' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(page.getByText('Deleted.')).toBeVisible();
  expect(await user.call('GET /api/media')).toEqual([]);
});
