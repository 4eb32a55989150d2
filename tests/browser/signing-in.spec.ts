import { newUser } from '../support/client.ts';
import { addClient } from '../support/team.ts';
import { expect, expectSoundScreen, logIn, navigate, once, register, test } from './fixtures.ts';

test('login returns to the page that was asked for, sticks, and ends at logout', async ({ page, origin }) => {
  const { username, password } = await newUser(origin);
  await page.goto('/media-gallery');
  await page.getByLabel('Email or Username').fill(username);
  await page.getByLabel('Password').fill('not the password');
  await once(page, '**/api/auth/login', (route) => route.abort());
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page.getByRole('alert')).toHaveText('The server could not be reached. Check your connection.');
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page.getByRole('alert')).toHaveText('Login failed. Please check your credentials.');
  await expectSoundScreen(page, 'login');

  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Show what is typed' }).click();
  await expect(page.getByLabel('Password')).toHaveAttribute('type', 'text');
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page).toHaveURL('/media-gallery');
  await page.reload();
  await expect(page.getByText('No media uploaded yet.')).toBeVisible();

  await navigate(page, 'Logout');
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
});

test('the login page looks the same without the styles that the next page waits for', async ({
  page,
  origin,
}) => {
  const { username, password } = await newUser(origin);
  const failed = page.waitForEvent('requestfailed');
  await once(page, '**/assets/index-*.css', (route) => route.abort());
  await page.goto('/login');
  await failed;
  await page.evaluate(() => document.fonts.ready);
  const withOwnStyles = await page.screenshot();

  await page.getByLabel('Email or Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page.locator('nav', { has: page.getByText('Posts', { exact: true }) })).toHaveCSS(
    'position',
    'fixed',
  );

  await navigate(page, 'Logout');
  await expect(page.getByLabel('Email or Username')).toBeVisible();
  await page.mouse.move(0, 0);
  expect((await page.screenshot()).equals(withOwnStyles)).toBe(true);
});

test("a mail's link keeps its workspace through the login", async ({ page, origin }) => {
  const user = await newUser(origin);
  const { current: first } = await user.call('GET /api/workspaces');
  const salon = await addClient(user, 'Test Salon');
  await salon.save({ platform: 'Facebook', text: 'Braids on Saturday', draft: true });
  await user.call('POST /api/workspaces/:id/open', { params: { id: first } });
  await page.goto(`/post-scheduler?workspace=${salon.workspaceId}`);
  // On a slow link the shell can have the workspace before the login has finished.
  await page.route('**/api/auth/profile', async (route) => {
    await page.getByLabel('Workspace: Test Salon').waitFor();
    await route.continue();
  });
  await page.getByLabel('Email or Username').fill(user.username);
  await page.getByLabel('Password').fill(user.password);
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page.getByText('Braids on Saturday')).toBeVisible();
});

test("a login in another tab leaves nothing of the last user's on screen", async ({ page, origin, user }) => {
  await page.goto('/profile');
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(user.email);
  const next = await newUser(origin);
  await logIn(await page.context().newPage(), origin, next);
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(next.email);
});

test('a dead token leads to the login page', async ({ page, user }) => {
  await user.call('POST /api/auth/logout');
  await page.goto('/post-scheduler');
  await expect(page.getByText('Authentication required. Please log in.')).toBeVisible();
  await expect(page).toHaveURL('/login');
});

test('registering checks the passwords first, and shows why it failed', async ({ page, origin }) => {
  const { email } = await newUser(origin);
  await page.goto('/register');
  await register(page, { Username: 'unused', Email: email, 'Confirm Password': 'something else' });
  await expect(page.getByRole('alert')).toHaveText('Passwords do not match');

  await page.getByLabel('Confirm Password').fill('eight or more');
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page.getByRole('alert')).toHaveText(
    /^Registration failed. Please try again.An account with this email already exists/,
  );
  await expectSoundScreen(page, 'register');

  await expect(page.getByLabel('marketing emails')).not.toBeChecked();
  await page.getByLabel('marketing emails').check();
  await page.getByLabel('Email', { exact: true }).fill(`other-${email}`);
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page).toHaveURL('/manageplatforms');
  await page.goto('/profile');
  await expect(page.getByLabel('marketing emails')).toBeChecked();
  await page.goto('/register');
  await expect(page.getByText('You are already logged in.')).toBeVisible();
});

test('suggests a username that is free, and keeps one that was typed', async ({ page, origin }) => {
  const user = await newUser(origin, { username: 'amina.said' });
  const username = page.getByLabel('Username', { exact: true });
  await page.goto('/register');
  await username.fill('my-own');
  await page.getByLabel('Full Name').fill('Amina Said');
  await expect(username).toHaveValue('my-own');

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await register(page, { 'Full Name': 'Amina Said', Email: `second-${user.email}` });
  await expect(page.getByText(/Your username is amina\.said\d+/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Steps to your first post' })).toBeVisible();
});
