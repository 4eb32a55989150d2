import { readFile } from 'node:fs/promises';
import { photo } from '../support/pictures.ts';
import { button, expect, expectSoundScreen, scheduleAll, test } from './fixtures.ts';

const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';
const NEXT_YEAR = new Date().getFullYear() + 1;

test('a plan is written, survives a reload, is exported and is scheduled', async ({ page, user }) => {
  for (const network of ['Facebook', 'Instagram', 'X']) await user.connect(network);
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await page.getByRole('radio', { name: 'Custom' }).check();
  await expect(page.getByLabel('Posts Per Day')).toHaveValue('5');
  await expect(page.getByLabel('Schedule Period')).toHaveValue('30');
  await page.getByLabel('Posts Per Day').fill('1');
  await page.getByLabel('Schedule Period').fill('2');
  await page.getByLabel('Start date').fill(`${NEXT_YEAR}-03-02`);
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  await expect(page.getByText('Written from templates, using')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByLabel('Goes out').first()).toHaveValue(new RegExp(`^${NEXT_YEAR}-03-02`));
  await expect(page.getByRole('main')).not.toContainText(/Learn more|63,206/);
  await expectSoundScreen(page, 'post-creation');

  await page.getByLabel('Facebook text').first().fill('Edited by the owner');
  await page.reload();
  await expect(page.getByLabel('Post Instructions')).toHaveValue(HONEY);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Posts' }).click();
  expect((await download).suggestedFilename()).toBe('posts.txt');
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Edited by the owner');

  await scheduleAll(page, '2 posts');
  expect(await user.posts()).toHaveLength(2);
});

test('a long plan shows its first post before the rest is written, and is filtered', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await page.getByRole('radio', { name: 'Custom' }).check();
  await page.getByLabel('Posts Per Day').fill('1');
  await page.getByLabel('Schedule Period').fill('32');
  await button(page, 'Generate Posts').click();
  await expect(page.getByRole('heading', { name: 'The first post of 32' })).toBeVisible();
  await expectSoundScreen(page, 'post-creation-preview');
  await button(page, 'Write the rest').click();
  await expect(page.getByRole('article').nth(2)).toBeVisible();

  await button(page, 'Drop').first().click();
  await button(page, 'Filter').click();
  await page.getByLabel('Show posts').selectOption('Dropped (1)');
  await expect(page.getByRole('article')).toHaveCount(0);
  await expect(button(page, 'Restore')).toHaveCount(1);
});

test.describe('in a browser set to India', () => {
  test.use({ timezoneId: 'Asia/Kolkata' });

  test("counts as X does, and keeps the picked time in the workspace's zone", async ({ page, user }) => {
    await user.connect('X');
    await page.goto('/ai-post-creation');
    await page.getByLabel('Post Instructions').fill(HONEY);
    await page.getByRole('radio', { name: 'One post' }).check();
    await page.getByText('More options').click();
    await page.getByLabel('Schedule Type').selectOption('manual');
    await page.getByLabel('Start at (Nairobi time)').fill(`${NEXT_YEAR}-01-05T14:55`);
    await page.getByRole('button', { name: 'Generate Posts' }).click();

    await page.getByLabel('X (Twitter) text').fill(`${'a'.repeat(277)}🇰🇪👍🏾`);
    await expect(page.getByRole('alert')).toContainText('it counts 281 characters');
    await page.getByLabel('X (Twitter) text').fill(`${'a'.repeat(276)}🇰🇪👍🏾`);
    await expect(page.getByText('280 of 280 characters')).toBeVisible();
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
  await expect(page.getByText('Chosen: TikTok')).toBeVisible();
  await page.getByRole('checkbox', { name: 'YouTube Needs a video' }).check();
  await page.getByRole('radio', { name: 'One post' }).check();
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  await page.getByRole('button', { name: 'Schedule all' }).click();

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('YouTube needs a video');
  await expectSoundScreen(page, 'post-creation-drafts');
  await button(page, 'Finish for TikTok').click();
  await dialog.getByRole('combobox').selectOption('SELF_ONLY');
  await expectSoundScreen(page, 'post-creation-missing');
  await button(page, 'Done').click();
  await expect(dialog.getByText('A draft on YouTube', { exact: true })).toBeVisible();
  await dialog.getByRole('button', { name: 'Schedule all' }).click();
  await expect(page.getByText('1 post scheduled.')).toBeVisible();
  await expect(page.getByText('1 draft kept.')).toBeVisible();
});

test('a post is rewritten and given another poster', async ({ page, user }) => {
  await user.connect('Facebook');
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill(HONEY);
  await page.getByRole('radio', { name: 'One post' }).check();
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  const text = page.getByLabel('Facebook text');
  const press = (name: string) => button(page, name).click();
  const first = await text.inputValue();

  await press('Rewrite');
  await expectSoundScreen(page, 'rewrite');
  await press('Kiswahili');
  await expect(text).not.toHaveValue(first);

  await user.upload('jar.jpg', await photo());
  await press('Picture');
  await expectSoundScreen(page, 'swap-picture');
  await press('Use jar.jpg');
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Swap / })).toHaveCount(1);
  await expect(button(page, 'Swap jar.jpg')).toBeVisible();
  await press('Open the poster editor');
  await page.getByLabel('Headline').fill('Asali safi');
  await press('Use this poster');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('article').getByRole('img')).toHaveAttribute('alt', /Asali safi/);
  await scheduleAll(page, '1 post');
  expect(await user.posts()).toMatchObject([{ media: [{ altText: expect.stringContaining('Asali safi') }] }]);
});
