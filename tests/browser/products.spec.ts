import { drawPicture } from '../../src/cli/demo/pictures.ts';
import { MAX_PRODUCTS } from '../../src/domain/brand/products.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a product is added with photos, survives a reload unsaved, is changed and deleted', async ({
  page,
  user,
}) => {
  const products = async () => (await user.call('GET /api/products')).products;
  await user.upload('slice.jpg', await drawPicture('brunch'));
  await page.goto('/brand');
  await page.getByRole('link', { name: 'Add products and prices' }).click();
  await expect(page.getByText('No products yet')).toBeVisible();
  await expectSoundScreen(page, 'products-empty');

  await button(page, 'Add a product').click();
  await page.getByLabel('Name').fill('Black forest cake');
  await page.getByLabel('Price').fill('2500');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'cake.jpg', mimeType: 'image/jpeg', buffer: await drawPicture('cake') });
  await expect(button(page, 'Main photo: cake.jpg')).toBeVisible();
  await page.reload();
  await button(page, 'From gallery').click();
  await button(page, 'slice.jpg').click();
  await button(page, 'Make slice.jpg the main photo').click();
  await expectSoundScreen(page, 'product-dialog');
  await button(page, 'Save').click();
  const card = page.getByRole('button', { name: /Black forest cake/ });
  await expect(card).toContainText('KES 2,500');
  const [cake] = await products();
  expect(cake).toMatchObject({ price: '2500', photos: [{ name: 'slice.jpg' }, { name: 'cake.jpg' }] });

  await card.click();
  await page.getByLabel('Sold out').check();
  await user.call('PUT /api/products/:id', { params: cake, body: { price: '2700' } });
  await button(page, 'Save').click();
  await expect(card).toContainText(/KES 2,700.*Sold out/);

  await button(page, 'Add a product').click();
  await page.getByLabel('Name').fill('black forest CAKE');
  await button(page, 'Save').click();
  await expect(page.getByText('You already have a product named "Black forest cake".')).toBeVisible();
  await button(page, 'Cancel').click();

  await page.goto('/media-gallery');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'cake.jpg' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(page.getByRole('dialog')).toContainText('a photo of your product "Black forest cake"');

  await page.goto('/brand?show=products');
  await card.click();
  await button(page, 'Delete').click();
  await button(page, 'Keep it').click();
  expect(await products()).toHaveLength(1);
  await button(page, 'Delete').click();
  await button(page, 'Delete product').click();
  await expect(page.getByText('No products yet')).toBeVisible();
  expect(await products()).toEqual([]);
});

test('a full list is shown a page at a time, and searched', async ({ page, user }) => {
  const products = Array.from({ length: MAX_PRODUCTS - 2 }, (_, at) => ({
    name: `Dish ${at}`,
    price: at * 10,
  }));
  await user.call('PUT /api/brand', { body: { products } });
  const { id } = await user.upload('chai.jpg', await drawPicture('chai'));
  for (const body of [
    { name: 'W'.repeat(80), price: 'From KES 1,200 a kilo, delivered in town', soldOut: true },
    { name: 'Masala chai', price: 120, details: 'With fresh ginger', mediaIds: [id] },
  ])
    await user.call('POST /api/products', { body });

  await page.goto('/brand?show=products');
  const cards = page.getByRole('region', { name: 'Products' }).getByRole('listitem');
  await expect(cards).toHaveCount(24);
  await expect(button(page, 'Add a product')).toBeDisabled();
  await expectSoundScreen(page, 'products');
  await button(page, /Show more/).click();
  await expect(cards).toHaveCount(72);
  await page.getByLabel('Search products').fill('GINGER chai');
  await expect(cards).toHaveText([/Masala chai/]);
});
