import { fixture } from '../support/pictures.ts';
import { button, expect, expectSoundScreen, once, test } from './fixtures.ts';

test('choosing Pages, disconnecting and the log', async ({ page, user, sandbox }) => {
  await sandbox.send('consent', { auto: true, account: 'all' });
  await page.goto('/manage-platforms');
  await page.getByRole('button', { name: 'Show Connection Logs' }).click();
  await expect(page.getByText('No actions yet')).toBeVisible();

  await page.getByTitle('Click to connect Facebook').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Connect' })).toBeDisabled();
  for (const name of ['Sample Cafe Facebook', 'Sample Salon Facebook']) await page.getByLabel(name).check();
  await page.getByLabel('Sample Salon Instagram').uncheck();
  await page.getByRole('dialog').getByRole('button', { name: 'Connect' }).click();
  await expect(page.getByRole('region', { name: 'Facebook' }).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'Instagram' }).getByRole('listitem')).toHaveText([
    /Sample Cafe/,
  ]);
  await expectSoundScreen(page, 'platforms');

  await user.save({
    platform: 'Facebook',
    text: 'Honey',
    scheduledTime: new Date(Date.now() + 3_600_000).toISOString(),
  });
  await page.reload();
  await page.getByTitle('Click to disconnect Facebook').click();
  await expect(page.getByRole('dialog')).toContainText('1 scheduled post will be held');
  await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click();
  await expect(page.getByText('Facebook disconnected successfully!')).toBeVisible();
  await page.getByRole('button', { name: 'Show Connection Logs' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'successfully!' })).toHaveCount(3);
});

test('Back closes a dialog, and a closed dialog costs no press of it', async ({ page, user }) => {
  await user.connect('Facebook');
  await page.goto('/manageplatforms');
  const dialog = page.getByRole('dialog');
  await page.getByTitle('Click to disconnect Facebook').click();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();

  await page.getByTitle('Click to disconnect Facebook').click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('/favicon.svg');
});

test('Back closes nested dialogs in turn, and reopens none that the address named', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await user.save({ platform: 'Facebook', text: 'Chai', needsApproval: true });
  await user.call('POST /api/products', { body: { name: 'Masala chai', price: '120' } });
  const dialogs = page.locator('dialog[open]');
  const back = () => page.evaluate(() => history.back());
  await page.goto('/brand?show=products');
  await page.getByRole('button', { name: 'Masala chai' }).first().click();
  await button(page, 'Delete').click();
  await expect(dialogs).toHaveCount(2);
  for (const left of [1, 0]) {
    await back();
    await expect(dialogs).toHaveCount(left);
    // Chromium's own button skips the entries of a page that adds one unasked.
    expect(
      await page.evaluate(() => window.navigation.entries().length - window.navigation.currentEntry.index),
    ).toBe(3 - left);
  }

  await page.goto('/approvals');
  for (const close of [back, () => button(page, 'Close').click(), () => page.keyboard.press('Escape')]) {
    await button(page, 'Open').click();
    await expect(dialogs).toHaveCount(1);
    await close();
    await expect(page).toHaveURL('/approvals?show=pending');
  }
  await back();
  await expect(page).toHaveURL('/brand?show=products');
});

test('cancelling a consent connects nothing, and says so', async ({ page, user, sandbox }) => {
  await sandbox.send('consent', { auto: false });
  await page.goto('/manageplatforms');
  await page.getByTitle('Click to connect X (Twitter)').click();
  await expect(page.getByRole('button', { name: 'Allow' })).toBeVisible();
  await expectSoundScreen(page, 'sandbox-consent');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Failed to connect X (Twitter)')).toBeVisible();
  expect((await user.call('GET /api/platforms')).platforms).toEqual([]);
});

test('every card connects, and lists its account', async ({ page, user, sandbox }) => {
  await sandbox.send('consent', { auto: true });
  await page.goto('/manageplatforms');
  await expect(page.getByText('Not Connected')).toHaveCount(5);
  for (const name of ['Instagram', 'X (Twitter)', 'YouTube', 'TikTok']) {
    await page.getByTitle(`Click to connect ${name}`).click();
    await expect(page.getByText(`${name} connected successfully!`)).toBeVisible();
    await expect(page.getByRole('region', { name }).getByRole('listitem')).toContainText('Sample Cafe');
  }
  await expect(page).toHaveURL(/\/manageplatforms$/);
  expect((await user.call('GET /api/platforms')).platforms).toHaveLength(4);
});

test('each failure has its message', async ({ page, user }) => {
  const refuse = (route) =>
    route.fulfill({
      status: 409,
      json: { success: false, code: 'busy', message: 'The cause, from the server.' },
    });
  await user.connect('TikTok');
  await once(page, '**/api/platforms', refuse);
  await page.goto('/manageplatforms');
  await expect(page.getByText('Failed to fetch connected platforms.')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();

  await once(page, '**/api/platforms/connect', refuse);
  await page.getByTitle('Click to connect YouTube').click();
  await expect(page.getByText('Failed to connect YouTube')).toBeVisible();
  await expect(page.getByText('The cause, from the server.')).toBeVisible();

  await once(page, '**/api/platforms/connect', (route) => route.abort());
  await page.getByTitle('Click to connect YouTube').click();
  await expect(page.getByText('Something went wrong. Please try again.')).toBeVisible();

  await page.route('**/api/platforms/disconnect', refuse);
  await page.getByTitle('Click to disconnect TikTok').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click();
  await expect(page.getByText('Failed to disconnect TikTok')).toBeVisible();

  await page.evaluate(() => localStorage.removeItem('token'));
  await page.reload();
  await expect(page.getByText('Authentication required. Please log in.')).toBeVisible();
});

test("TikTok's form presets nothing, and discloses as its audit demands", async ({ page, user }) => {
  await user.connect('TikTok');
  const video = await user.upload('clip.mp4', await fixture('portrait.mp4'));
  const scheduledTime = new Date(Date.now() + 3_600_000).toISOString();
  const { id } = await user.save({ platform: 'TikTok', text: 'Harvest day', media: video.id, scheduledTime });
  await page.goto('/post-scheduler');
  await page.getByRole('link', { name: 'Finish it' }).click();

  const form = page.getByRole('main');
  const audience = form.getByLabel('Who can see this post');
  const box = (name) => form.getByRole('checkbox', { name });
  await expect(form.getByText('Posting to TikTok as Sample Cafe')).toBeVisible();
  await expect(audience).toHaveValue('');
  for (const name of [/^Comment/, /^Duet/, /^Stitch/]) await expect(box(name)).not.toBeChecked();
  await expect(form.getByRole('link', { name: 'Music Usage Confirmation' })).toBeVisible();

  await audience.selectOption('Only me');
  await form.getByRole('switch').check();
  await expect(form.getByText('Choose one or both')).toBeVisible();
  await expect(box(/^Branded content/)).toBeDisabled();
  await box(/^Your brand/).check();
  await expect(form.getByText('"Promotional content"')).toBeVisible();
  await audience.selectOption('Everyone');
  await box(/^Branded content/).check();
  await expect(form.getByText('"Paid partnership"')).toBeVisible();
  await expect(form.getByRole('link', { name: 'Branded Content Policy' })).toBeVisible();

  await form.getByRole('radio', { name: 'Pick' }).check();
  await form.getByRole('button', { name: 'Schedule' }).click();
  await expect(page).toHaveURL('/post-scheduler');
  const post = await user.post(id);
  expect(post).toMatchObject({ status: 'scheduled', scheduledTime });
  expect(post.deliveries[0].options).toEqual({
    privacy: 'PUBLIC_TO_EVERYONE',
    ownBrand: true,
    brandedContent: true,
  });
});
