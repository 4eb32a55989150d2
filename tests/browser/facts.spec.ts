import { drawPicture } from '../../src/cli/demo/pictures.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

const YEAR = new Date().getFullYear() + 1;

async function stock(user, texts: string[], mediaIds: string[] = []) {
  await user.connect('Facebook');
  await user.call('POST /api/products', { body: { name: 'Masala chai', price: '120' } });
  const { product } = await user.call('POST /api/products', {
    body: { name: 'Fruit cake', price: '2500', mediaIds },
  });
  for (const [at, text] of texts.entries()) {
    const scheduledTime = new Date(Date.now() + (at + 1) * DAY).toISOString();
    await user.save({ platform: 'Facebook', text, productIds: [product.id], scheduledTime });
  }
  return async () => (await user.posts()).map(({ postText }) => postText);
}

test('a price is changed once and undone, a held post is mended, and a sell-out is filled', async ({
  page,
  user,
}) => {
  const before = ['Fresh from the oven.\n\nFruit cake: KES 2,500', 'Fruit cake KES 2,500. Two for KES 4,800'];
  const texts = await stock(user, before);
  async function reprice(shot = false) {
    await page.getByRole('button', { name: /Fruit cake/ }).click();
    await page.getByLabel('Price').fill('2200');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog', { name: '2 waiting posts state this' })).toContainText(
      'Fruit cake: KES 2,200',
    );
    if (shot) await expectSoundScreen(page, 'price-change');
    await button(page, 'Make the change').click();
    await expect(page.getByText('1 post updated. 1 post held.')).toBeVisible();
  }
  await page.goto('/brand?show=products');
  await reprice(true);
  await button(page, 'Undo').click();
  await expect(page.getByText('The change was undone.')).toBeVisible();
  expect(await texts()).toEqual(before);

  await reprice();
  await page.getByRole('link', { name: 'See the held posts' }).click();
  await expect(page.getByRole('row').last()).toContainText(
    /The price of Fruit cake is now KES 2,200.*Before/,
  );
  await expectSoundScreen(page, 'stale-post');
  await button(page, 'Mend it').click();
  await expect(page.getByText('Post mended.')).toBeVisible();

  await page.goto('/brand?show=products');
  await page.getByRole('switch', { name: 'In stock: Fruit cake' }).click();
  await expect(page.getByText('2 posts held.')).toBeVisible();
  await expectSoundScreen(page, 'sold-out');
  await button(page, 'Fill the gaps').click();
  await expect(page.getByRole('article').filter({ hasText: 'Masala chai' })).toHaveCount(2);
});

test('the composer links a product, and its poster and other posts follow an edited price', async ({
  page,
  user,
}) => {
  const photo = await user.upload('cake.jpg', await drawPicture('cake'));
  const texts = await stock(user, ['Fruit cake KES 2,500'], [photo.id]);
  const text = page.getByLabel('Text', { exact: true });
  await page.goto('/compose');
  await text.fill('Our fruit cake is back');
  await expect(button(page, 'Link Fruit cake')).toBeVisible();
  await expectSoundScreen(page, 'composer-suggestion');
  await button(page, 'Add price and photo').click();
  await expect(text).toHaveValue('Our fruit cake is back\n\nFruit cake: KES 2,500');
  await button(page, 'Poster').click();
  await button(page, 'Use this poster').click();
  await expect(button(page, 'Remove Poster.jpg')).toBeVisible();

  const followed = page.waitForResponse('**/follow-edit*');
  await text.fill('Our fruit cake is back\n\nFruit cake: KES 2,200');
  await followed;
  await expectSoundScreen(page, 'composer-new-price');
  await button(page, 'Change it everywhere').click();
  await button(page, 'Make the change').click();
  await expect(page.getByText('The price of Fruit cake is now KES 2,200.')).toBeVisible();
  await text.press('Control+Enter');
  await expect(page.getByText('Post scheduled.')).toBeVisible();
  expect(await texts()).toContain('Fruit cake KES 2,200');
  const saved = (await user.posts()).find(({ media }) => media.length > 0);
  expect(saved).toMatchObject({
    productIds: [expect.any(String)],
    media: [{ altText: expect.stringContaining('KES 2,200') }],
  });
});

test('moving a campaign asks whether its sale moves too', async ({ page, user }) => {
  const outline = { name: 'Cake week', goal: 'sale', platforms: ['Facebook'] };
  const instruction = `Cake at KES 1,200, was 1,800. Sale runs 4 June ${YEAR} to 6 June ${YEAR}`;
  const body = { ...outline, instruction, firstDay: `${YEAR}-06-04`, lastDay: `${YEAR}-06-06` };
  const params = { id: (await user.call('POST /api/campaigns', { body })).id };
  await page.goto(`/campaigns/${params.id}`);
  await button(page, 'Move').click();
  await page.getByLabel('New first day').fill(`${YEAR}-06-07`);
  await expect(button(page, 'Move').last()).toBeDisabled();
  await page.getByLabel('Yes, move it').check();
  await expectSoundScreen(page, 'campaign-move');
  await button(page, 'Move').last().click();
  await expect(page.getByText('The campaign now runs')).toBeVisible();
  expect((await user.call('GET /api/campaigns/:id', { params })).instruction).toContain(
    `7 June ${YEAR} to 9 June`,
  );
});
