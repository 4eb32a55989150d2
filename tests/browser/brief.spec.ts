import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { MOST_TAPS, walkToFirstPost } from '../support/first-post.ts';
import { photo, picture } from '../support/pictures.ts';
import { button, expect, expectSoundScreen, intercept, scheduleAll, test } from './fixtures.ts';

const STOCK = 'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800';

/** Each product's photos are of one plain colour, by which a poster shows whose it is. */
const PRODUCTS = [
  { name: /red heels/i, price: 'KES 2,500', colour: { r: 220, g: 20, b: 200 } },
  { name: /black loafers/i, price: 'KES 3,200', colour: { r: 20, g: 220, b: 220 } },
  { name: /brown leather handbag/i, price: 'KES 3,800', colour: { r: 120, g: 240, b: 20 } },
];
const [HEELS, LOAFERS, HANDBAG] = PRODUCTS;

async function addPhotos(page: Page, products: typeof PRODUCTS) {
  const files = await Promise.all(
    products.map(async ({ colour }, index) => ({
      name: `IMG_${index + 1}.jpg`,
      mimeType: 'image/jpeg',
      buffer: await picture(900 + index, 1100, colour)
        .jpeg()
        .toBuffer(),
    })),
  );
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(page.getByLabel(/^Name of photo/)).toHaveCount(products.length);
}

async function productsPictured(page: Page, { thumbnailUrl }: { thumbnailUrl: string }) {
  const token = await page.evaluate(() => localStorage.getItem('token'));
  const answer = await page.request.get(thumbnailUrl, { headers: { authorization: `Bearer ${token}` } });
  const bytes = await sharp(await answer.body())
    .removeAlpha()
    .raw()
    .toBuffer();
  const pixels = Array.from({ length: bytes.length / 3 }, (_, at) => bytes.subarray(3 * at, 3 * at + 3));
  return PRODUCTS.filter(({ colour: { r, g, b } }) => {
    const own = pixels.filter((pixel) => Math.hypot(pixel[0] - r, pixel[1] - g, pixel[2] - b) < 25);
    return own.length > pixels.length / 20;
  });
}

test('five photos and a hurried sentence become a scheduled week on three networks', async ({
  page,
  user,
}) => {
  for (const network of ['Facebook', 'Instagram', 'X']) await user.connect(network);
  await page.goto('/ai-post-creation');
  await expect(page.getByText('Chosen: Facebook, Instagram, Twitter')).toBeVisible();
  await expectSoundScreen(page, 'brief-empty');
  const shown = [HEELS, LOAFERS, HANDBAG, HEELS, HANDBAG];
  await addPhotos(page, shown);
  await page.getByLabel('Post Instructions').fill(STOCK);
  for (const [index, { name }] of shown.slice(0, 4).entries()) {
    const question = page.getByRole('group', { name: `Which is photo ${index + 1}?` });
    await question.getByRole('button', { name }).click();
    if (index === 0) await expectSoundScreen(page, 'brief-photos');
  }
  await page.reload();
  await expect(page.getByLabel('Price of photo 2')).toHaveValue('KES 3,200');
  await button(page, 'Generate Posts').click();

  const understood = page.getByRole('region', { name: 'What I understood' });
  await expect(understood).toBeInViewport();
  await expect(page.getByRole('article')).toHaveCount(7);
  await expectSoundScreen(page, 'review');
  const question = understood.getByRole('group', { name: 'Which is IMG_5.jpg?' });
  await question.getByRole('button', { name: HANDBAG.name }).click();
  await expect(question).toBeHidden();

  await button(page, 'Schedule all').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(7);
  expect(await user.posts()).toEqual([]);
  await page.getByRole('dialog').getByRole('button', { name: 'Schedule all' }).click();
  await expect(page.getByText('7 posts scheduled.')).toBeVisible();

  const posts = await user.posts();
  expect(posts).toHaveLength(7);
  const featured = new Set();
  for (const { postText, media, deliveries, status } of posts) {
    expect(status).toBe('scheduled');
    expect(deliveries.map(({ network }) => network).toSorted()).toEqual(['facebook', 'instagram', 'x']);
    const named = PRODUCTS.filter(({ name }) => name.test(postText));
    const pictured = (await Promise.all(media.map((item) => productsPictured(page, item)))).flat();
    expect(new Set(pictured), postText).toEqual(new Set(named));
    for (const other of PRODUCTS.filter((product) => !named.includes(product)))
      expect(postText).not.toContain(other.price);
    for (const product of named.filter(({ price }) => postText.includes(price))) featured.add(product);
  }
  expect(featured.size).toBe(3);
  await page.getByRole('link', { name: 'Open the Scheduler' }).click();
  await expect(page.getByRole('table')).toContainText('Scheduled');
});

test('a price is corrected above the posts, and a network is left out of one', async ({ page, user }) => {
  for (const network of ['Facebook', 'X']) await user.connect(network);
  await page.goto('/ai-post-creation');
  const camera = page.waitForEvent('filechooser');
  await button(page, 'Camera').click();
  expect(await (await camera).element().getAttribute('capture')).toBe('environment');
  await addPhotos(page, [HEELS]);
  await page.getByLabel('Post Instructions').fill('Red heels 2500');
  await page.getByRole('radio', { name: 'One post' }).check();
  await button(page, 'Generate Posts').click();
  await expect(page.getByLabel('Facebook text')).toHaveValue(/KES 2,500/);

  const understood = page.getByRole('region', { name: 'What I understood' });
  await understood.getByRole('button', { name: HEELS.name }).click();
  await understood.getByLabel('Price').fill('2700');
  await expectSoundScreen(page, 'review-correction');
  await button(page, 'Correct it').click();
  await expect(page.getByLabel('Facebook text')).toHaveValue(/KES 2,700/);

  await page.getByRole('article').getByRole('checkbox').uncheck();
  await button(page, 'X (Twitter) wording').click();
  await expect(page.getByLabel('X (Twitter) text')).toHaveValue(/KES 2,700/);
  await scheduleAll(page, '1 post');
  await expectSoundScreen(page, 'review-scheduled');
  const [post] = await user.posts();
  expect(post.deliveries).toMatchObject([{ network: 'x' }]);
  expect(await productsPictured(page, post.media[0])).toEqual([HEELS]);

  await button(page, 'New request').click();
  await expect(page.getByLabel('Post Instructions')).toHaveValue('');
  await expect(page.getByLabel(/^Name of photo/)).toHaveCount(0);
});

test('a double click makes one run, and so does a retry after a lost answer', async ({ page, user }) => {
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill('Red heels 2500');
  await page.getByRole('radio', { name: 'One post' }).check();
  await button(page, 'Generate Posts').evaluate((generate) => [generate.click(), generate.click()]);
  await expect(page.getByRole('article')).toHaveCount(1);
  expect(await user.call('GET /api/runs')).toHaveLength(1);

  await button(page, 'Change the request').click();
  await intercept(page, '**/api/runs', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    return route.abort();
  });
  await button(page, 'Generate Posts').click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('Chosen:')).toBeVisible();
  await button(page, 'Generate Posts').click();
  await expect(page).toHaveURL(/\?run=/);
  expect(await user.call('GET /api/runs')).toHaveLength(2);
});

test('a request that needs a model is answered beside the sentence, and nothing is lost', async ({
  page,
  user,
}) => {
  await intercept(page, '**/api/operator', (route) => route.fulfill({ json: { operator: true } }));
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill('3 tips for first time landlords');
  await button(page, 'Generate Posts').click();
  const question = page.getByRole('status').filter({ hasText: 'Connect an AI' });
  await expect(question.getByRole('link')).toHaveAttribute('href', '/admin?tab=ai');
  await expect(question).toBeInViewport();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectSoundScreen(page, 'brief-question');

  await intercept(page, '**/api/operator', (route) => route.fulfill({ json: { operator: false } }));
  await page.reload();
  await button(page, 'Generate Posts').click();
  await expect(page.getByLabel('Post Instructions')).toBeFocused();
  await expect(page.getByRole('main')).not.toContainText(/Connect an AI|AI_[A-Z]/);
  expect(await user.call('GET /api/runs')).toEqual([]);
});

test('products and gallery photos are picked in the form, and a deleted photo leaves it', async ({
  page,
  user,
}) => {
  const jar = await user.upload('jar.jpg', await photo());
  const comb = await user.upload('comb.jpg', await picture(700, 700).jpeg().toBuffer());
  await user.call('POST /api/products', {
    body: { name: 'Acacia honey', price: 'KES 850', mediaIds: [jar.id] },
  });
  await page.goto('/ai-post-creation');
  await button(page, 'Products').click();
  await page.getByRole('checkbox', { name: /Acacia honey/ }).check();
  await expectSoundScreen(page, 'brief-products');
  await button(page, 'Done').click();
  await button(page, 'Gallery').click();
  await button(page, 'comb.jpg').click();
  await button(page, 'Done').click();
  await page.getByLabel('Name of photo 1').fill('Honeycomb');
  await page.getByText('More options').click();
  await expectSoundScreen(page, 'brief-options');

  await user.call('DELETE /api/media/:id', { params: { id: comb.id } });
  await intercept(page, `**/${comb.id}/thumbnail*`, (route) => route.abort());
  await page.reload();
  await expect(button(page, 'Remove Acacia honey')).toBeVisible();
  await expect(page.getByLabel('Name of photo 1')).toBeHidden();
  await button(page, 'Generate Posts').click();
  await expect(page.getByRole('region', { name: 'What I understood' }).getByRole('listitem')).toHaveText([
    /Acacia honey.*KES 850/,
  ]);
});

test("a post with one's own photo is scheduled within 15 taps of the landing page", async ({
  page,
  origin,
}) => {
  expect(await walkToFirstPost(page, origin, 'tapper')).toBeLessThanOrEqual(MOST_TAPS);
  await page.getByRole('link', { name: 'Open the Scheduler' }).click();
  await expect(page.getByRole('table')).toContainText('Scheduled');
  await expect(page.getByRole('table').locator('img')).toHaveCount(1);
});
