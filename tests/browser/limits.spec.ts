import { newUser } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { withChapisha } from '../support/process.ts';
import { expect, expectSoundScreen, logIn, test } from './fixtures.ts';

test('after the trial the user picks what stays active, and sees a limit before meeting it', async ({
  page,
  user,
}) => {
  for (const platform of ['Facebook', 'X', 'TikTok']) await user.connect(platform);
  const buffer = await photo();
  for (const name of ['a', 'b', 'c', 'd']) await user.upload(`${name}.jpg`, buffer);
  await user.call('POST /api/billing/end-trial');

  await page.goto('/manageplatforms');
  const choice = page.getByRole('region', { name: 'Choose what stays active' });
  await expect(choice.getByRole('link', { name: 'Upgrade to Creator' })).toBeVisible();
  await expectSoundScreen(page, 'lapse');
  await choice.getByRole('radio', { name: /^TikTok/ }).check();
  await choice.getByRole('button', { name: 'Keep active' }).click();
  await expect(page.getByRole('region', { name: 'Facebook' })).toContainText('On hold');
  await expect(page.getByRole('region', { name: 'TikTok' })).not.toContainText('On hold');

  await page.goto('/billing');
  await expect(page.getByRole('region', { name: 'Usage' })).toContainText('4 of 5');
  await expectSoundScreen(page, 'usage');

  await page.goto('/ai-post-creation');
  await expect(page.getByText(/This needs 7 AI posts, your plan has \d+ left/)).toBeVisible();

  await page.goto('/media-gallery');
  const uploader = page.getByRole('region', { name: 'Upload' });
  await expect(uploader).toContainText('1 of 5 images left');
  const files = ['e', 'f'].map((name) => ({ name: `${name}.jpg`, mimeType: 'image/jpeg', buffer }));
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(uploader).toContainText('This needs 2 images, your plan has 1 left.');
  await page.getByRole('button', { name: 'Upload 2 File(s)' }).click();
  await expect(uploader).toContainText('The Starter plan includes 5 images in total.');
  await expectSoundScreen(page, 'gallery-full');
  await uploader.getByRole('link', { name: 'Upgrade to Solo' }).click();
  await expect(page).toHaveURL('/subscribe?plan=solo&billing=monthly');
});

test('a private install sells nothing', async ({ page }) => {
  await withChapisha({ settings: { BILLING: 'off' } }, async (origin) => {
    await page.goto(origin);
    await expect(page.getByRole('link', { name: 'Write your first post' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/M-Pesa|See prices|Most Popular/);

    await logIn(page, origin, await newUser(origin));
    await page.goto(`${origin}/pricing`);
    await expect(page.getByText('This site has no plans')).toBeVisible();
    await expect(page.locator('a[href="/profile"]')).not.toHaveCount(0);
    await expect(page.locator('a[href="/pricing"]')).toHaveCount(0);
    await page.goto('about:blank');
  });
});
