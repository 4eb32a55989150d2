import type { Page } from '@playwright/test';
import { newUser } from '../support/client.ts';
import { button, expect, expectSoundScreen, gate, intercept, once, test } from './fixtures.ts';

const press = (page: Page, name: string) => button(page, name).click();

/** Waits for mail to the user that holds such a link, and gives the link. */
async function mailedLink(sandbox, { email }, kind: string): Promise<string> {
  const find = async () =>
    (await sandbox.send('mail'))
      .filter(({ to }) => to === email)
      .flatMap(({ text }) => text.match(new RegExp(`http\\S+/${kind}/\\S+`)) ?? [])[0];
  await expect.poll(find).toBeDefined();
  return find();
}

test('Profile Settings saves each part, and says when it cannot', async ({ page, user }) => {
  await user.call('POST /api/auth/login', { body: { emailOrUsername: user.email, password: user.password } });
  const { released, release } = gate();
  await intercept(page, '**/api/auth/profile', (route) =>
    released.then(() => route.fulfill({ status: 502 })),
  );
  await page.goto('/profile');
  await expect(page.getByText('Loading profile...')).toBeVisible();
  release();
  await expect(page.getByText('Failed to load profile.')).toBeVisible();
  // Parts that load later ask too, and an answer to them would mend the page unasked.
  await page.waitForLoadState('networkidle');
  await page.unroute('**/api/auth/profile');
  await press(page, 'Try again');

  await expect(page.getByLabel('Email', { exact: true })).not.toBeEditable();
  await expect(page.getByLabel('marketing emails')).not.toBeChecked();
  await expectSoundScreen(page, 'profile');
  await press(page, 'Sign out Unknown device');
  await expect(page.getByText('That device is signed out.')).toBeVisible();

  await page.getByLabel('Full Name').fill(' ');
  await press(page, 'Update Profile');
  await expect(page.getByText('Failed to update profile.')).toBeVisible();
  await page.getByLabel('Full Name').fill('New Name');
  await page.getByLabel('New Password').fill('a newer password');
  // This server's clock cannot be moved, so its answer to an older login is staged.
  await once(page, '**/api/auth/change-password', (route) =>
    route.fulfill({ status: 400, json: { code: 'password_required' } }),
  );
  await press(page, 'Update Profile');
  await page.getByLabel('Current Password').fill('a guess');
  await press(page, 'Update Profile');
  await expect(page.getByText('That is not your password.')).toBeVisible();
  await page.getByLabel('Current Password').fill(user.password);
  await press(page, 'Update Profile');
  await expect(page.getByText('Profile updated successfully.')).toBeVisible();
  await expect(page.getByLabel('New Password')).toHaveValue('');

  await page.getByLabel('Your time zone').selectOption('Africa/Lagos');
  await press(page, 'Save time zone');
  await expect(page.getByText('Times are now shown in Lagos time.')).toBeVisible();
  await page.getByLabel('marketing emails').check();
  await expect(page.getByText('Notification settings saved.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Full Name')).toHaveValue('New Name');
  await expect(page.getByLabel('Your time zone')).toHaveValue('Africa/Lagos');
  await expect(page.getByLabel('marketing emails')).toBeChecked();

  await press(page, 'Sign out everywhere');
  await expect(page).toHaveURL('/login');
  await user.call('POST /api/auth/login', {
    body: { emailOrUsername: user.email, password: 'a newer password' },
  });
});

test('a user takes their data and deletes the account', async ({ page, user }) => {
  await page.goto('/profile');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download my data').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^chapisha-.+\.zip$/);
  expect(await download.failure()).toBeNull();

  await press(page, 'Delete my account');
  await page.getByLabel('Your password').fill('not it');
  await press(page, 'Delete for good');
  await expect(page.getByText('That is not your password.')).toBeVisible();
  await expectSoundScreen(page, 'delete-account');
  await page.getByLabel('Your password').fill(user.password);
  await press(page, 'Delete for good');
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await expect(page).toHaveURL('/login');
});

test('a forgotten password is reset by the mailed link, once', async ({ page, origin, sandbox }) => {
  const user = await newUser(origin);
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot Password?' }).click();
  await page.getByLabel('Email', { exact: true }).fill(user.email);
  await once(page, '**/api/auth/forgot-password', (route) => route.abort());
  await press(page, 'Send Reset Link');
  await expect(page.getByText('Failed to send reset link.')).toBeVisible();
  await press(page, 'Send Reset Link');
  await expect(page.getByText('a reset link is on its way')).toBeVisible();
  await expectSoundScreen(page, 'forgot-password');

  const link = await mailedLink(sandbox, user, 'reset-password');
  await page.goto(link);
  await page.getByLabel('New Password').fill('a newer password');
  await press(page, 'Reset Password');
  await expect(page.getByText('Your password has been reset.')).toBeVisible();
  await expect(page).toHaveURL('/login');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('Reset failed. Link may be invalid or expired.');
  await expect(page.getByLabel('New Password')).toBeHidden();
  await expectSoundScreen(page, 'reset-password');
});

test('a mistyped address is changed by a link to the right one', async ({ page, user, sandbox }) => {
  const email = `right-${user.email}`;
  await page.goto('/profile');
  await press(page, 'Change email');
  await page.getByLabel('New email').fill(email);
  await page.getByLabel('Your password').fill(user.password);
  await press(page, 'Use this address');
  await expect(page.getByText(`It changes to ${email}`)).toBeVisible();
  await page.goto(await mailedLink(sandbox, { email }, 'confirm-email'));
  await expect(button(page, 'Confirm')).toBeVisible();
  await expectSoundScreen(page, 'confirm-email');
  await press(page, 'Confirm');
  await expect(page.getByText(`${email} is confirmed.`)).toBeVisible();
  await page.getByRole('link', { name: 'Profile Settings' }).click();
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);
});

test('a failed post rings the bell and sends a mail that can be turned off', async ({
  page,
  user,
  sandbox,
}) => {
  await page.goto('/profile');
  await press(page, 'Notifications');
  await expect(page.getByText('Nothing new')).toBeVisible();

  await user.connect('Facebook');
  await sandbox.fault('facebook', 'refuse');
  await user.save({ platform: 'Facebook', text: 'A post that the network refuses' });
  await page.goto(await mailedLink(sandbox, user, 'unsubscribe'));
  await expect(page.getByText('Stop emails about posts')).toBeVisible();
  await expectSoundScreen(page, 'unsubscribe');
  await press(page, 'Unsubscribe');
  await expect(page.getByText('You are unsubscribed.')).toBeVisible();
  expect((await user.call('GET /api/account/notifications')).publishing).toBe(false);

  await press(page, 'Notifications, 1 unread');
  const notice = page.getByRole('dialog').getByRole('link');
  await expect(notice).toContainText('Unread');
  await expectSoundScreen(page, 'notices');
  await notice.click();
  await expect(page).toHaveURL(/post-scheduler/);
  await expect(page.getByRole('button', { name: 'Notifications', exact: true })).toBeVisible();
});
