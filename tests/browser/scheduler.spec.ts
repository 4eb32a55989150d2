import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, once, test, openTool } from './fixtures.ts';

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

test('says when the list cannot be read, and how each due post went', async ({ page, user, sandbox }) => {
  await user.connect('Facebook');
  await once(page, '**/api/posts/scheduled*', (route) => route.fulfill({ status: 503, body: '' }));
  await page.goto('/post-scheduler');
  await expect(page.getByText('Failed to fetch scheduled posts.')).toBeVisible();

  // The page's clock runs ahead, so it takes the post for due; it becomes so only as the page asks for it.
  const post = await user.save({
    platform: 'Facebook',
    text: 'Refused on the trigger',
    scheduledTime: inHours(1),
  });
  await page.clock.setFixedTime(inHours(2));
  await page.route('**/api/posts/execute/*', async (route) => {
    await user.call('POST /api/posts/:id/schedule', { params: post, body: {} });
    await route.continue();
  });
  await sandbox.fault('facebook', 'refuse');
  await page.getByRole('button', { name: 'Trigger Now' }).click();
  await expect(page.getByText(`Failed to post: ${post.id}`)).toBeVisible();

  await page.getByRole('button', { name: 'Details and actions' }).click();
  await expect(page.getByRole('dialog').getByText('1 attempt')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Failed: ');
  await expectSoundScreen(page, 'scheduler-details');
});

test('edits a held post and moves it to another account', async ({ page, user, sandbox }) => {
  for (const platform of ['X', 'Facebook']) await user.connect(platform);
  await user.upload('comb.jpg', await photo());
  await user.save({ platform: 'X', text: 'Meant for X', scheduledTime: inHours(1) });
  await user.call('POST /api/platforms/disconnect', { body: { platform: 'X' } });
  await page.goto('/post-scheduler');
  await page.getByRole('button', { name: 'Details and actions' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Text', { exact: true }).fill('Moved to Facebook');
  await page.getByRole('button', { name: 'Gallery', exact: true }).click();
  await page.getByRole('button', { name: 'comb.jpg', exact: true }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('checkbox', { name: /on X$/ }).uncheck();
  await page.getByRole('checkbox', { name: /on Facebook$/ }).check();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByRole('table').getByText('Scheduled', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: 'Details and actions' }).click();
  await page.getByRole('button', { name: 'Post now' }).click();
  const question = page.getByRole('dialog', { name: 'Send this post now?' });
  await expect(question).toContainText('on Facebook, where everyone sees it at once');
  await question.getByRole('button', { name: 'Post now' }).click();
  await expect(page.getByRole('link', { name: 'View on Facebook' })).toBeVisible();
  expect(await sandbox.copiesOf('Moved to Facebook')).toMatchObject([{ network: 'facebook', media: [{}] }]);
});

test('mends a refused part of a thread, and lists a mended account apart', async ({
  page,
  user,
  sandbox,
}) => {
  for (const platform of ['Facebook', 'X']) await user.connect(platform);
  const channelIds = (await user.channels()).map(({ id }) => id);
  const send = async (body: object) =>
    (
      await user.call('POST /api/posts/execute/:id', {
        params: await user.save({ ...body, scheduledTime: 'now' }),
      })
    ).post;
  await sandbox.fault('facebook', 'refuse');
  const { id, version } = await send({ channelIds, text: 'Wax sheets are in' });
  await user.call('PUT /api/posts/:id', {
    params: { id },
    body: { version, text: 'Foundation sheets are in', scheduledTime: inHours(48) },
  });
  await send({ platform: 'X', text: 'Why hives need wax', options: { thread: ['Wax sheets are in'] } });

  await page.goto('/post-scheduler');
  await expect(page.getByRole('table')).toContainText(
    'X: Wax sheets are inFacebook: Foundation sheets are in',
  );
  await expectSoundScreen(page, 'scheduler-parts');
  await page.getByRole('button', { name: 'Mend the rest' }).click();
  await page.getByRole('textbox', { name: 'Part 2' }).fill('Ask us for wax sheets');
  await expectSoundScreen(page, 'scheduler-mend');
  await page.getByRole('button', { name: 'Send now' }).click();
  await expect.poll(() => sandbox.copiesOf('Ask us for wax sheets')).toHaveLength(1);
});

test('pages, searches, pauses and cancels in bulk', async ({ page, user }) => {
  for (const platform of ['X', 'Facebook']) await user.connect(platform);
  const channelIds = (await user.channels()).map(({ id }) => id);
  for (let jar = 1; jar <= 26; jar += 1)
    await user.save({ channelIds, text: `Jar ${jar}`, scheduledTime: inHours(jar) });
  await page.goto('/post-scheduler');
  const table = page.getByRole('table');
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(table.getByText(/^Jar/)).toHaveText(['Jar 26']);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByLabel('Search posts').fill('jar 2');
  await expect(table.getByText(/^Jar/)).toHaveText(
    [2, 12, 20, 21, 22, 23, 24, 25, 26].map((n) => `Jar ${n}`),
  );

  await openTool(page, 'Pause all');
  // Once a post, not once an account.
  await expect(table.getByText('Posting is paused.')).toHaveCount(9);
  await page.getByRole('button', { name: 'Select' }).click();
  await page.getByLabel('All on this page').check();
  await page.getByLabel('Select: Jar 26').uncheck();
  await page.getByRole('button', { name: 'Cancel posts' }).click();
  await page
    .getByRole('dialog', { name: 'Cancel 8 posts?' })
    .getByRole('button', { name: 'Cancel posts' })
    .click();
  await expect(page.getByText('8 posts cancelled.')).toBeVisible();
  await page.getByRole('button', { name: 'Select' }).click();
  await page.getByLabel('All on this page').check();
  await page.getByRole('button', { name: 'Post now' }).click();
  await expect(page.getByRole('dialog')).toHaveText(
    /^Send 1 post now\?Jar 26.*8 cancelled posts will be left alone/,
  );
  await expectSoundScreen(page, 'scheduler-bulk');
  await page.getByRole('button', { name: 'Back' }).click();

  await page.getByRole('button', { name: 'Resume all' }).click();
  await page.getByRole('button', { name: 'Upcoming' }).click();
  await expect(table.getByText(/^Jar/)).toHaveText(['Jar 26']);
  await expect(table.getByText('Scheduled', { exact: true })).toBeVisible();
});
