import { DAY } from '../../src/domain/time/durations.ts';
import { apiClient, sandboxControls } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { runChapisha } from '../support/process.ts';
import { expect, expectSoundScreen, gate, intercept, logIn, test } from './fixtures.ts';

test('guides a new user, and keeps their goal', async ({ page, user }) => {
  const { released, release } = gate();
  await intercept(page, '**/api/dashboard/posts-summary', (route) => released.then(() => route.continue()));
  await page.goto('/dashboard');
  await expect(page.getByText('Loading your dashboard...')).toBeVisible();
  release();

  await expect(page.getByRole('heading', { name: `Welcome back, ${user.fullName}` })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Schedule your first post' }).getByRole('link')).toHaveText(
    'Connect an account',
  );
  await expect(page.getByText('No top post data available.')).toBeVisible();
  await expect(page.getByText('No upcoming posts scheduled.')).toBeVisible();
  await expect(page.getByText('Pending', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: /Pending/ })).toHaveCount(0);
  await expectSoundScreen(page, 'dashboard-empty');

  await page.getByRole('button', { name: 'Set goal' }).click();
  await page.getByLabel('Posts a week').fill('12');
  await page.getByRole('button', { name: 'Save goal' }).click();
  await expect(page.getByText('0 of 12 posts this week')).toBeVisible();
});

test('loses only the card whose call fails', async ({ page, user: _user }) => {
  await intercept(page, '**/api/dashboard/top-post', (route) =>
    route.fulfill({ status: 500, json: { success: false, code: 'fault', message: 'Something broke.' } }),
  );
  await page.goto('/dashboard');
  const card = page.getByRole('region', { name: 'Top Performing Post' });
  await expect(card.getByRole('alert')).toContainText('Something broke.');
  await expect(page.getByRole('link', { name: 'Posts Today 0' })).toBeVisible();
  await expect(page.getByText('No upcoming posts scheduled.')).toBeVisible();

  await page.unrouteAll();
  await card.getByRole('button', { name: 'Try again' }).click();
  await expect(card).toContainText('No top post data available.');
});

test('greets a user whose name cannot be read as Creator', async ({ page, user: _user }) => {
  await intercept(page, '**/api/auth/profile', (route) => route.fulfill({ status: 502 }));
  await page.goto('/dashboard');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome back, Creator');
});

test('is full in the demo, whose posts really are on the sandbox', async ({ page }) => {
  test.setTimeout(240_000);
  const install = await newInstall();
  const demo = runChapisha(['demo'], install.env);
  const { origin } = install;
  try {
    await demo.started();
    const [, emailOrUsername, password] = /Username: (\S+)\s+Password: (\S+)/.exec(demo.output());
    const { token } = await apiClient(origin).call('POST /api/auth/login', {
      body: { emailOrUsername, password },
    });
    const posts = await apiClient(origin, token).call('GET /api/posts/scheduled');
    expect(new Set(posts.map(({ status }) => status))).toEqual(
      new Set(['published', 'scheduled', 'held', 'failed', 'cancelled', 'draft', 'reminded', 'shared']),
    );
    const { workspaces } = await apiClient(origin, token).call('GET /api/workspaces');
    const everyClients = await Promise.all(
      workspaces.map(({ id }) => apiClient(origin, token, id).call('GET /api/posts/scheduled')),
    );
    const published = everyClients
      .flat()
      .flatMap(({ deliveries }) => deliveries)
      .filter(({ state }) => state === 'published');
    expect(await sandboxControls(origin).send('posts')).toHaveLength(published.length);

    // A post that the seed left unread would later count all its likes as gained today.
    const { generated, handWritten } = await apiClient(origin, token).call(
      'GET /api/dashboard/ai-performance',
    );
    const recent = posts.filter(
      ({ posted, scheduledTime }) => posted && Date.now() - Date.parse(scheduledTime) < 29 * DAY,
    );
    // Today's post may be too new to have figures.
    expect(generated.posts + handWritten.posts).toBeGreaterThanOrEqual(recent.length - 1);

    await logIn(page, origin, { token });
    await page.goto(`${origin}/dashboard`);
    const card = (name: string) => page.getByRole('region', { name });
    await expect(card('Top Performing Post')).toContainText(/Sandbox figures.*[\d.]+% engagement/);
    await expect(card('Engagement Trend (7 Days)').locator('.recharts-line')).toHaveCount(3);
    await expect(card('Post Types Distribution').locator('.recharts-pie-sector')).toHaveCount(3);
    await expect(card('Next Scheduled Post')).toContainText('Cold brew has landed.');
    await expect(card('Needs you')).toContainText(/1 post failed.*1 post is due on WhatsApp Status/);
    await expectSoundScreen(page, 'dashboard');

    await card('Calendar').locator('[aria-current=date]').click();
    await expect(
      page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Happy hour' }),
    ).toContainText('Failed');
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('link', { name: 'See recommendations' }).click();
    await expect(card('Recommendations')).toContainText('Post at 12:00');
    await page.goto('about:blank');
  } finally {
    await demo.stop();
    await install.remove();
  }
});
