import { expect, expectSoundScreen, gate, navigate, test } from './fixtures.ts';

const TAGLINE = 'Your AI Copilot for Seamless Social Media Management';

test('the landing page becomes the app without being drawn again', async ({ page }) => {
  const { released, release: releaseScripts } = gate();
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  const served = await page.getByRole('heading', { name: TAGLINE }).elementHandle();
  await page.getByLabel('Menu').click();
  releaseScripts();
  await expect(page.locator('button[aria-controls=menu]')).toHaveAttribute('aria-expanded', 'true');
  expect(await served.evaluate((heading) => heading.isConnected)).toBe(true);
  await page.getByLabel('Menu').click();

  for (const name of [
    'AI-Powered Scheduling',
    'Cross-Platform Integration',
    'Smart Insights',
    'Trusted by Creators, Brands, and Marketing Teams',
  ])
    await expect(page.getByRole('heading', { name })).toBeVisible();
  for (const picture of await page.locator('main img').all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  }
  await expectSoundScreen(page, 'landing');
  await page.getByRole('link', { name: 'Get Started for Free' }).click();
  await expect(page.getByRole('heading', { name: 'Create an Account' })).toBeVisible();
});

test('the legal pages are linked from the footer', async ({ page }) => {
  await page.goto('/privacy');
  await expectSoundScreen(page, 'privacy');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms of Service' }).click();
  await expect(page).toHaveTitle('Terms of Service · Chapisha');
  await expect(page.getByText('governed by the laws of Kenya')).toBeVisible();
});

test('a contact message survives a reload, and reaches support', async ({ page, sandbox }) => {
  await page.goto('/contact');
  await expect(page.locator('button[aria-controls=menu]')).toBeVisible();
  await page.getByLabel('Name').fill('Test Sender');
  await page.getByLabel('Email').fill('sender@example');
  await page.getByLabel('Message').fill('Can I pay for two years?');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByRole('alert')).toContainText('Email must look like name@example.com.');
  await expectSoundScreen(page, 'contact');

  await page.reload();
  await expect(page.getByLabel('Message')).toHaveValue('Can I pay for two years?');
  await page.getByLabel('Email').fill('sender@example.com');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByText('Your message was sent.')).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('');
  await expect
    .poll(() => sandbox.send('mail'))
    .toContainEqual(
      expect.objectContaining({ to: 'support@example.com', text: expect.stringContaining('two years?') }),
    );
});

test('Pricing shows each plan by the month and by the year', async ({ page, user: _user }) => {
  await page.goto('/');
  await navigate(page, 'Pricing');
  const plan = (name: string) => page.getByRole('article', { name });
  await expect(page.getByRole('article')).toHaveText([
    /KES 0\/month.*1 platform5 AI posts\/month5 images totalAuto-schedule 1 post\/week1 workspace, 1 personSupport by contact form$/,
    /KES 750\/month.*Up to 2 platforms15 AI posts\/month30 images\/monthInbox with ready answers1 workspace, 1 personEmail support$/,
    /Most Popular.*KES 1,500\/month.*30 AI posts\/month75 images\/monthInbox with ready answersCalendar viewPerformance tracking2 workspaces, 3 peoplePriority email support$/,
    /KES 2,500\/month.*Unlimited AI posts200 images\/month.*Campaign plannerExportable analytics10 workspaces, 10 peopleLive chat$/,
  ]);
  await expect(plan('Starter').getByRole('link', { name: 'Get Started' })).toHaveAttribute(
    'href',
    '/register',
  );

  await page.getByRole('button', { name: 'Yearly (save about 20%)' }).click();
  await expect(plan('Creator')).toContainText('KES 15,000/year2 months free: save KES 3,000');
  await expect(plan('Solo').getByRole('link', { name: 'Subscribe' })).toHaveAttribute(
    'href',
    '/subscribe?plan=solo&billing=yearly',
  );
  await expectSoundScreen(page, 'pricing');
});

test('an unknown address shows the 404 page, which leads home', async ({ context }) => {
  // A page of its own, since the browser logs the 404 as an error.
  const page = await context.newPage();
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(page).toHaveTitle('Page not found · Chapisha');
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page.getByRole('heading', { name: TAGLINE })).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every public page can be read, and the menu and the contact form work', async ({ page }) => {
    const follow = (name: string) => page.getByRole('contentinfo').getByRole('link', { name }).click();
    await page.goto('/');
    await expect(page.getByRole('heading', { name: TAGLINE })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Login' })).toBeHidden();
    await page.getByLabel('Menu').click();
    await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();

    await follow('Privacy Policy');
    await expect(page.getByText('We do not serve children under 13')).toBeVisible();
    await follow('Terms of Service');
    await expect(page.getByText('You must be at least 13 years old')).toBeVisible();
    await follow('Contact');
    await page.getByLabel('Name').fill('Test Sender');
    await page.getByLabel('Email').fill('plain@example');
    await page.getByLabel('Message').fill('One line\n</textarea> and another');
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect(page.getByRole('alert')).toContainText('Email must look like name@example.com.');
    await expect(page.getByLabel('Message')).toHaveValue('One line\n</textarea> and another');
    await page.getByLabel('Email').fill('plain@example.com');
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect(page.getByText('Your message was sent.')).toBeVisible();
  });
});
