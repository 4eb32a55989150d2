import { tap } from '../support/tap.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a shop page is published, and an order from it is recorded by its reference and undone', async ({
  page,
  user,
  origin,
}) => {
  await user.call('PUT /api/brand', {
    body: { name: 'Tamu Cakes', whatsapp: '0712 345 678', colours: ['#f5c518'] },
  });
  await user.call('POST /api/products', { body: { name: 'Fruit cake', price: '2500' } });
  await page.goto('/brand?show=shop');
  await page.getByLabel('Address', { exact: true }).fill(user.username);
  await button(page, 'Publish').click();
  await page.getByLabel('Where will you put it?').selectOption('Instagram');
  await page.goto(await page.getByLabel('Link for your bio').inputValue());
  await expectSoundScreen(page, 'shop-page');
  const order = await page.getByRole('link', { name: 'Order on WhatsApp: Fruit cake' }).getAttribute('href');
  const message = new URL((await tap(`${origin}${order}`)).headers.location).searchParams.get('text');

  await page.goto('/brand?show=sales');
  await button(page, 'I sold one').click();
  await page.getByLabel('Reference').fill(message);
  await expect(page.getByText('is from your shop page, through Instagram')).toBeVisible();
  await button(page, 'One more').click();
  await expect(page.getByLabel('Total paid (KES)')).toHaveValue('5,000');
  await button(page, 'Record sale').click();
  await expect(page.getByRole('list', { name: 'Recent sales' })).toContainText('2 × Fruit cakeKES 5,000');
  await button(page, 'Undo').click();
  await expect(page.getByText('No sales recorded yet')).toBeVisible();
});
