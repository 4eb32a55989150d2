import { readFile } from 'node:fs/promises';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';
const NEXT_YEAR = new Date().getFullYear() + 1;

test('a plan is written, survives a reload, is exported and is scheduled at once', async ({ page, user }) => {
  for (const network of ['Facebook', 'Instagram', 'X']) await user.connect(network);
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await page.getByLabel('Posts Per Day').fill('1');
  await page.getByLabel('Schedule Period').fill('2');
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  await expect(page.getByText('Written from templates, using')).toBeVisible();
  await expectSoundScreen(page, 'post-creation');

  await button(page, '3 more posts to write').click();
  await expect(button(page, 'Write the rest')).toBeInViewport();
  await button(page, 'Write the rest').click();
  await expect(page.getByRole('article')).toHaveCount(6);
  await page.getByLabel('Facebook text').first().fill('Edited by the owner');
  await page.reload();
  await expect(page.getByLabel('Post Instructions')).toHaveValue(HONEY);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Posts' }).click();
  expect((await download).suggestedFilename()).toBe('posts.txt');
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Edited by the owner');

  await page.getByRole('button', { name: 'Schedule all' }).click();
  await expect(page.getByText('6 posts scheduled.')).toBeVisible();
  expect(await user.posts()).toHaveLength(6);
});

test.describe('in a browser set to India', () => {
  test.use({ timezoneId: 'Asia/Kolkata' });

  test("counts as X does, and keeps the picked time in the workspace's zone", async ({ page, user }) => {
    await user.connect('X');
    await page.goto('/ai-post-creation');
    await page.getByLabel('Post Instructions').fill(HONEY);
    await page.getByLabel('Schedule Type').selectOption('manual');
    await page.getByLabel('Start at (Nairobi time)').fill(`${NEXT_YEAR}-01-05T14:55`);
    await page.getByRole('button', { name: 'Generate Posts' }).click();

    await page.getByLabel('X (Twitter) text').fill(`${'a'.repeat(277)}🇰🇪👍🏾`);
    await expect(page.getByRole('alert')).toContainText('it counts 281 characters');
    await page.getByLabel('X (Twitter) text').fill(`${'a'.repeat(276)}🇰🇪👍🏾`);
    await page.getByRole('button', { name: 'Save & Schedule' }).click();
    await page.getByRole('link', { name: 'See all posts' }).click();

    for (let saves = 0; saves < 2; saves += 1) {
      await page.getByRole('button', { name: /Details and actions/ }).click();
      await page.getByRole('button', { name: 'Reschedule' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await expect(page.getByRole('table')).toContainText('14:55 EAT');
    expect((await user.posts())[0].scheduledTime).toBe(`${NEXT_YEAR}-01-05T11:55:00.000Z`);
  });
});

test('Schedule all asks for what TikTok and YouTube still need', async ({ page, user }) => {
  for (const network of ['YouTube', 'TikTok']) await user.connect(network);
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await expect(page.getByText('Chosen: YouTube, TikTok')).toBeVisible();
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  await page.getByRole('button', { name: 'Schedule all' }).click();

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('YouTube needs a video.');
  await dialog.getByRole('button', { name: 'Next' }).click();
  await dialog.getByRole('combobox').selectOption('SELF_ONLY');
  await expectSoundScreen(page, 'post-creation-missing');
  await dialog.getByRole('button', { name: 'Schedule all' }).click();
  await expect(page.getByText('1 post scheduled.')).toBeVisible();
  await expect(page.getByText('1 draft kept.')).toBeVisible();
});

test('a post is rewritten, given another poster and dropped, and an edit outlives a lost signal', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  const text = page.getByLabel('Facebook text');
  const press = (name: string) => button(page, name).click();
  const first = await text.inputValue();

  await press('Rewrite');
  await expectSoundScreen(page, 'rewrite');
  await press('Kiswahili');
  await expect(text).not.toHaveValue(first);
  await press('Undo the rewrite');
  await expect(text).toHaveValue(first);

  await press('Picture');
  await press('Open the poster editor');
  await page.getByLabel('Headline').fill('Asali safi');
  await press('Use this poster');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('article').getByRole('img')).toHaveAttribute('alt', /Asali safi/);
  await press('Drop');
  await press('Restore');

  await page.route('**/api/generated-posts/*', (route) => route.abort());
  await text.fill('Typed in a matatu');
  await expect(page.getByText('Your last changes are only on this device.')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await press('Schedule all');
  await expect(page.getByText('1 post scheduled.')).toBeVisible();
  expect(await user.posts()).toMatchObject([
    { postText: 'Typed in a matatu', media: [{ altText: expect.stringContaining('Asali safi') }] },
  ]);
});
