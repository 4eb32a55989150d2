import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, test } from './fixtures.ts';

test('a profile shows a sample as it is typed, survives a reload unsaved, and is saved', async ({
  page,
  user,
}) => {
  await page.goto('/brand');
  await expect(page.getByText('Your first post goes here')).toBeVisible();
  await page.getByLabel('Business name').fill('Tamu Bakes');
  await page.getByLabel('What you sell').fill('Bread');
  await user.call('POST /api/products', { body: { name: 'Banana bread', price: 450 } });
  await page.getByLabel('Till number').fill('000111');
  await page.getByLabel('WhatsApp number').fill('0700 000');
  await page.getByRole('button', { name: 'Berry and blush' }).click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'logo.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await expect(page.getByRole('button', { name: 'Remove the logo' })).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The brand profile was not saved.')).toBeVisible();

  await page.reload();
  await page.getByLabel('WhatsApp number').fill('0700 000 101');
  const sample = page.getByRole('region', { name: 'A post from this profile' });
  await expect(sample).toContainText(/banana bread[^]*KES 450[^]*0700 000 101[^]*till: 000111/i);
  await expectSoundScreen(page, 'brand');

  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('link', { name: 'Write my posts' })).toBeVisible();
  expect(await user.call('GET /api/brand')).toMatchObject({
    brand: { products: [{ price: '450' }], colours: ['#9d174d', '#ffc9a3'] },
    logo: { name: 'logo.jpg' },
  });
});
