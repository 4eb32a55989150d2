import { button, expect, expectSoundScreen, test, openTool } from './fixtures.ts';

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

async function stockedShop(user) {
  await user.connect('Facebook');
  await user.connect('X');
  const { product } = await user.call('POST /api/products', { body: { name: 'Red heels', price: '2500' } });
  return { product, channelIds: (await user.channels()).map(({ id }) => id) };
}

test('replaces words in the chosen posts after a preview, and undoes it', async ({ page, user }) => {
  await user.connect('Facebook');
  const poster = await user.call('POST /api/posters', {
    body: { layout: 'offer', words: { headline: 'Now in Kilimani' } },
  });
  await user.save({
    platform: 'Facebook',
    text: 'Visit <b>us</b> in Kilimani',
    media: poster.id,
    scheduledTime: inDays(1),
  });
  await user.save({ platform: 'Facebook', text: 'Thank you, Kilimani', scheduledTime: inDays(2) });
  await page.goto('/post-scheduler');
  await openTool(page, 'Find and replace');
  await page.getByLabel('Find', { exact: true }).fill('kilimani');
  await page.getByLabel('Replace with').fill('Lavington');
  await button(page, 'Preview').click();
  await expect(page.getByText('Found in 2 waiting posts.')).toBeVisible();
  await page.getByRole('dialog').getByRole('listitem').last().getByRole('checkbox').uncheck();
  await expectSoundScreen(page, 'replace');
  await button(page, 'Replace in 1 post').click();
  await expect(page.getByText('Visit <b>us</b> in Lavington')).toBeVisible();
  await expect(page.getByText('Thank you, Kilimani')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('Visit <b>us</b> in Kilimani')).toBeVisible();
});

test('posts again in one tap at the new price, and has a post repeat until it is stopped', async ({
  page,
  user,
}) => {
  const { product, channelIds } = await stockedShop(user);
  const text = 'Red heels KES 2,500, sizes 37 to 41';
  const poster = await user.call('POST /api/posters', {
    body: { layout: 'offer', words: { headline: 'Red heels', badge: 'KES 2,500' } },
  });
  const post = await user.save({
    channelIds,
    text,
    media: poster.id,
    productIds: [product.id],
    scheduledTime: 'now',
  });
  await expect.poll(async () => (await user.post(post.id)).status).toBe('published');
  await user.call('PUT /api/products/:id', { params: product, body: { price: '2200' } });

  await page.goto('/post-scheduler');
  await button(page, /^Post again/).click();
  await expect(page.getByText('Scheduled again.')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('Red heels KES 2,200, sizes 37 to 41');
  await expectSoundScreen(page, 'post-again');
  await button(page, 'Undo').click();
  await expect(page.getByText('It will not go out again.')).toBeVisible();

  await button(page, `Details and actions: ${text}`).click();
  await button(page, 'Repeat').click();
  await page.getByRole('dialog').last().getByRole('button', { pressed: false, name: /day$/ }).first().click();
  await expectSoundScreen(page, 'repeat-form');
  await button(page, 'Save').click();
  await expect(page.getByText('It will repeat.')).toBeVisible();
  await expect(page.getByRole('table').getByText('Repeats', { exact: true })).toHaveCount(3);
  await expectSoundScreen(page, 'scheduler-repeats');

  await openTool(page, 'Repeats');
  await expect(page.getByText(/^Every \w+day and \w+day at/)).toBeVisible();
  await expectSoundScreen(page, 'repeats');
  await button(page, /^Change/).click();
  await button(page, 'Stop repeating').click();
  await expect(page.getByText('No post repeats yet')).toBeVisible();
  expect(await user.call('GET /api/posts/scheduled', { query: { show: 'upcoming' } })).toEqual([]);
});

test('drafts the week once it is turned on, and one tap schedules it', async ({ page, user }) => {
  await stockedShop(user);
  await page.goto('/post-scheduler?open=week');
  await page.getByLabel('Most posts a week').fill('2');
  await expectSoundScreen(page, 'week-off');
  await button(page, 'Turn on').click();
  await expect(button(page, 'Schedule all')).toBeVisible({ timeout: 60_000 });
  expect(await user.posts()).toEqual([]);
  await expectSoundScreen(page, 'week-drafts');
  await button(page, 'Schedule all').click();
  await expect(page.getByText('2 posts scheduled.')).toBeVisible();
  expect((await user.posts()).map(({ status }) => status)).toEqual(['scheduled', 'scheduled']);
});
