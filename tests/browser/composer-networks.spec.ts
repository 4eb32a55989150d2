import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test("hangs X's first comment on part 1, and does not blame TikTok for a lost signal", async ({
  page,
  user,
}) => {
  for (const platform of ['X', 'TikTok']) await user.connect(platform);
  const options = { thread: ['Jars are KES 500'], firstComment: 'Order by phone' };
  const { id } = await user.save({ platform: 'X', text: 'New honey', options, draft: true });
  await page.route('**/posting-choices', (route) => route.abort());
  await page.goto(`/compose?post=${id}`);
  await expect(page.getByRole('article', { name: 'Preview on X' })).toContainText(
    'Replying to part 1Order by phone',
  );
  await page.getByRole('textbox', { name: 'First comment' }).fill('Jars are KES 500');
  await expect(page.getByText('The first comment repeats the post.')).toBeVisible();
  await expectSoundScreen(page, 'composer-comment');

  await page.getByRole('checkbox', { name: /on TikTok$/ }).check();
  await button(page, 'Edit for TikTok').last().click();
  await expect(page.getByText("TikTok's settings need a signal.")).toBeVisible();
});
