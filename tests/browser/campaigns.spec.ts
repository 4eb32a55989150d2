import { expect, expectSoundScreen, scheduleAll, test } from './fixtures.ts';

const YEAR = new Date().getFullYear() + 1;

test('a campaign is planned, edited, written, scheduled, paused and moved', async ({ page, user }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  await user.connect('Facebook');
  await page.goto('/campaigns');
  await press('New campaign');
  await page.getByLabel('Name', { exact: true }).fill('Honey week');
  await page.getByLabel('What it is about').fill('Pure Baringo honey, KES 850 for 500g, free delivery');
  await page.getByLabel('First day').fill(`${YEAR}-12-09`);
  await page.getByLabel('Last day').fill(`${YEAR}-12-13`);
  await page.getByLabel('Jamhuri Day').check();
  await expectSoundScreen(page, 'campaign-form');
  await press('Make the plan');

  await page
    .getByRole('button', { name: /Remind/ })
    .first()
    .click();
  await press('Remove');
  await expect(page.getByRole('heading', { name: '5 posts planned' })).toBeVisible();
  await expectSoundScreen(page, 'campaign-plan');
  await press('Write the posts');
  await scheduleAll(page, '5 posts');

  await press('Pause');
  await expect(page.getByText('None of its posts goes out')).toBeVisible();
  await press('Move');
  await page.getByLabel('New first day').fill(`${YEAR}-12-10`);
  await press('Move');
  await expect(page.getByRole('article').first()).toContainText(`10 Dec ${YEAR}, 19:00`);
  expect((await user.posts()).map(({ status }) => status)).toEqual(Array(5).fill('held'));
});
