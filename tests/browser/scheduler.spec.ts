import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, test } from './fixtures.ts';

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

test('shows each post with its state and its remedy', async ({ page, user, sandbox }) => {
  await page.goto('/post-scheduler');
  await expect(page.getByText('No scheduled posts found')).toBeVisible();

  await user.connect('Facebook');
  const media = (await user.upload('jars.jpg', await photo())).id;
  await user.save({
    platform: 'Instagram',
    text: 'New jars are in <b>today</b>',
    media,
    scheduledTime: inHours(3),
  });
  await user.save({ platform: 'Facebook', text: 'Market day is Saturday', media, scheduledTime: inHours(2) });
  await sandbox.fault('facebook', 'refuse');
  await user.call('POST /api/posts/execute/:id', {
    params: await user.save({ platform: 'Facebook', text: 'Refused at first' }),
  });

  await page.getByRole('button', { name: 'Trigger Now' }).click();
  await expect(page.getByText('The next post goes out on')).toBeVisible();
  await expect(page.getByText('New jars are in <b>today</b>')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Connect Instagram' })).toBeVisible();
  await expectSoundScreen(page, 'scheduler');

  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Posted to: Facebook.')).toBeVisible();
  expect(await sandbox.copiesOf('Refused at first')).toHaveLength(1);
});
