import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { DAY, SECOND } from '../../src/domain/time/durations.ts';
import { newUser } from '../support/client.ts';
import { addClient, join } from '../support/team.ts';
import { button, expect, expectSoundScreen, gate, intercept, navigate, once, test } from './fixtures.ts';

const textBox = (page: Page) => page.getByRole('textbox', { name: 'Text', exact: true });
const outbox = (page: Page) => page.getByRole('region', { name: /waiting on this device/ });
const cached = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => decodeURIComponent(new URL(url).pathname));
  });

async function schedule(page: Page, text: string, action = 'Schedule') {
  await textBox(page).fill(text);
  await button(page, action).click();
  await expect(outbox(page)).toContainText(text);
  await expect(textBox(page)).toHaveValue('');
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('opens offline, sends what waited once, and leaves nothing at logout', async ({
    page,
    user,
    context,
  }) => {
    await user.connect('Facebook');
    const scheduledTime = new Date(Date.now() + 30 * DAY).toISOString();
    await user.save({ platform: 'Facebook', text: 'Market day is coming', scheduledTime });
    const draft = await user.save({ platform: 'Facebook', text: 'Half a thought', draft: true });
    await page.goto('/brand');
    const needed = '^/post-scheduler$ scheduled/$ scheduled/drafts$ platforms profile workspaces'.split(' ');
    await expect
      .poll(() => cached(page))
      .toEqual(expect.arrayContaining(needed.map((one) => expect.stringMatching(one))));
    await expect.poll(() => cached(page)).toContainEqual(expect.stringContaining('/assets/inbox-'));
    expect((await cached(page)).filter((path) => /charts|admin/.test(path))).toEqual([]);

    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.goto('/dashboard');
    await expect(page).toHaveURL('/post-scheduler');
    await expect(page.getByRole('table')).toContainText('Market day is coming');
    await expect(page.getByText('Showing what this device kept on')).toBeVisible();
    for (const text of ['Half a thought, and more', 'A whole thought']) {
      await page.goto(`/compose?post=${draft.id}`);
      await expect(textBox(page)).toHaveValue(text === 'A whole thought' ? /and more/ : 'Half a thought');
      await textBox(page).fill(text);
      await button(page, 'Save draft').click();
      await expect(outbox(page)).toContainText(text);
    }
    await page.getByRole('link', { name: 'Write a post' }).click();
    await schedule(page, 'Comb honey is back');
    await schedule(page, 'Candles are in too');
    await page.reload();
    await expect(outbox(page)).toContainText('3 posts waiting');
    await expectSoundScreen(page, 'offline');
    await navigate(page, 'Logout');
    await expect(page.getByRole('dialog')).toContainText('3 posts still waiting');
    await button(page, 'Stay logged in').click();

    const other = await context.newPage();
    await other.goto('/post-scheduler');
    await expect(outbox(other)).toBeVisible();
    await context.setOffline(false);
    await expect(outbox(other)).toBeHidden();
    await expect(other.getByText('No signal')).toBeHidden();
    const posts = await user.posts();
    expect(posts.map(({ postText }) => postText).toSorted()).toEqual([
      'A whole thought',
      'Candles are in too',
      'Comb honey is back',
      'Market day is coming',
    ]);
    const times = posts.filter(({ status }) => status === 'scheduled').map((post) => post.scheduledTime);
    expect(new Set(times).size).toBe(3);

    await once(other, '**/api/auth/logout', (route) => route.abort());
    await navigate(other, 'Logout');
    await expect(button(other, 'Login')).toBeVisible();
    await expect.poll(() => cached(other)).toEqual([]);
    const profileStatus = async () => (await user.attempt('GET /api/auth/profile')).status;
    expect(await profileStatus()).toBe(200);
    await other.reload();
    await expect.poll(profileStatus).toBe(401);
    await expect.poll(() => other.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });

  test("fetches no tab's code ahead for someone who saves data", async ({ page, user: _user, context }) => {
    // The worker is asked to keep files only once the workspace is known.
    const { released, release } = gate();
    await context.route('**/api/workspaces', (route) => released.then(() => route.continue()));
    const starting = context.waitForEvent('serviceworker');
    await page.goto('/brand');
    const worker = await starting;
    await worker.evaluate(() =>
      Object.defineProperty(navigator.connection, 'saveData', { get: () => (globalThis.wasAsked = true) }),
    );
    release();
    await expect.poll(() => worker.evaluate(() => globalThis.wasAsked)).toBe(true);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    expect(await cached(page)).toContainEqual(expect.stringContaining('/assets/compose-'));
    expect(await cached(page)).not.toContainEqual(
      expect.stringMatching(/assets\/(dashboard|calendar)-[\w-]{8}\.js/),
    );
  });

  test('opens the dashboard and calendar on their last copies, then corrects them', async ({
    page,
    user,
    context,
  }) => {
    await user.connect('Facebook');
    const scheduledTime = new Date(Date.now() + DAY).toISOString();
    const post = await user.save({ platform: 'Facebook', text: 'Honey at 500', scheduledTime });
    await page.goto('/dashboard');
    await expect.poll(() => cached(page)).toContain('/dashboard');
    await page.reload();
    await expect(page.getByRole('main')).toContainText('Honey at 500');
    await navigate(page, 'Scheduler', 'Calendar');
    // The dashboard, which names the post too, stays in view until the calendar's code has come.
    await expect.poll(() => cached(page)).toContainEqual(expect.stringContaining('/api/calendar'));
    await user.call('PUT /api/posts/:id', { params: post, body: { version: 1, text: 'Honey at 450' } });

    await context.setOffline(true);
    for (const path of ['/dashboard', '/calendar']) {
      await page.goto(path);
      await expect(page.getByText('Showing what this device kept on')).toBeVisible();
      await expect(page.getByRole('main')).toContainText('Honey at 500');
    }
    await page.goto('about:blank');
    await context.setOffline(false);
    for (const path of ['/dashboard', '/calendar']) {
      const { released, release } = gate();
      await intercept(page, '**/api/**', (route) => released.then(() => route.continue()));
      await page.goto(path);
      await expect(page.getByRole('main')).toContainText('Honey at 500');
      await expect(page.getByText('No signal')).toBeHidden();
      release();
      await expect(page.getByRole('main')).toContainText('Honey at 450');
      await page.unrouteAll({ behavior: 'wait' });
    }
  });

  test('leaves a kept page of an old release, even if no new worker installs', async ({
    page,
    user: _user,
  }) => {
    await page.goto('/dashboard');
    await expect.poll(() => cached(page)).toContain('/dashboard');
    // The server says that this release's first script is gone.
    await page.addInitScript(() => {
      const fetch = window.fetch.bind(window);
      window.fetch = async (address, init) =>
        init?.method === 'HEAD' ? new Response(null, { status: 404 }) : fetch(address, init);
    });
    await page.goto('/dashboard');
    await Promise.all([page.waitForEvent('load'), navigate(page, 'AI Post Creation', 'By hand')]);
    await expect(page).toHaveURL('/compose');
  });
});

test("never lets a copy hide an error or a late answer, or opens on another release's", async ({
  page,
  user,
}) => {
  const main = page.getByRole('main');
  const upcoming = '**/api/dashboard/upcoming-posts*';
  await user.connect('Facebook');
  const scheduledTime = new Date(Date.now() + DAY).toISOString();
  const post = await user.save({ platform: 'Facebook', text: 'Honey at 500', scheduledTime });
  await page.goto(`/dashboard?workspace=${(await user.whoAmI()).workspaceId}`);
  await expect.poll(async () => String(await cached(page))).toContain('upcoming-posts');
  await user.call('PUT /api/posts/:id', { params: post, body: { version: 1, text: 'Honey at 450' } });

  await intercept(page, upcoming, (route) => route.fulfill({ status: 502 }));
  await page.reload();
  await expect.soft(main).toContainText('unexpected answer (status 502)');
  await expect.soft(main).not.toContainText('Honey at 500');

  // Only the first call is ever answered, and only once the copy has stood in.
  const { released, release } = gate();
  await intercept(page, upcoming, () => {});
  await once(page, upcoming, (route) => released.then(() => route.continue()));
  await page.clock.install();
  await page.reload();
  await expect(main).toContainText('Honey at 500');
  await page.clock.fastForward(5 * SECOND);
  await expect(main).toContainText('No signal');
  release();
  await expect.soft(main).toContainText('Honey at 450');

  await page.unrouteAll();
  await page.goto('/favicon.svg');
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const copy = JSON.stringify({
      answer: [{ ofAnotherShape: true }],
      at: Date.now(),
      release: 'old',
      query: { limit: 1 },
    });
    for (const request of await cache.keys())
      if (request.url.includes('upcoming-posts')) await cache.put(request, new Response(copy));
  });
  await page.goto('/dashboard');
  await expect(main).toContainText('Honey at 450');
});

test('shows nothing of a workspace after a switch from it, or a removal', async ({ page, user, origin }) => {
  const owner = await newUser(origin);
  const { workspaceId, id } = await join(owner, user, 'editor');
  const copies = async () => (await cached(page)).filter((path) => path.includes(workspaceId));
  await page.goto(`/post-scheduler?workspace=${workspaceId}`);
  await expect.poll(async () => String(await copies())).toContain('scheduled');
  // The switcher loads late and then stores its workspace, which would undo the change below.
  await page.waitForFunction((own) => localStorage.getItem('chapisha:workspace') === own, workspaceId);

  // This browser keeps no page in memory for Back, so the test sends the events of one that does.
  const client = await addClient(user, 'Client');
  const reloaded = page.waitForEvent('load');
  await page.evaluate((other) => {
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    sessionStorage.setItem('chapisha:workspace', other);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, client.workspaceId);
  await reloaded;
  await expect.soft(button(page, 'Workspace: Client')).toBeVisible();

  await owner.call('DELETE /api/team/members/:id', { params: { id } });
  await page.reload();
  await expect.poll(copies).toEqual([]);
});

test('offers another try when its scripts do not come', async ({ page }) => {
  await intercept(page, '**/assets/*.js', (route) => route.abort());
  await page.goto('/login');
  const again = page.getByRole('link', { name: 'try again' });
  await expect(again).toBeHidden();
  await page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
  await page.unrouteAll();
  await again.click();
  await expect(button(page, 'Login')).toBeVisible();
  await expect(page.getByText('has not loaded')).toHaveCount(0);
});

test('moves an open tab to a new release, keeping what was typed', async ({ page, user }) => {
  await user.connect('Facebook');
  await page.goto('/compose');
  await textBox(page).fill('Typed before the upgrade');
  // Until the page is loaded anew, the server has none of the files that it names.
  let isOld = true;
  page.on('request', (request) => (isOld &&= !request.isNavigationRequest()));
  // Held until the link is followed: a lazy part's refusal would reload the page with the menu open.
  const { released, release } = gate();
  await intercept(page, '**/assets/*', (route) =>
    isOld ? released.then(() => route.fulfill({ status: 404 })) : route.continue(),
  );
  // The browser logs each missing file.
  page.removeAllListeners('console');

  await navigate(page, 'Scheduler', 'Calendar');
  release();
  await expect(page.getByRole('heading', { name: 'Calendar', level: 1 })).toBeVisible();
  expect(isOld).toBe(false);
  await navigate(page, 'AI Post Creation', 'By hand');
  await expect(textBox(page)).toHaveValue('Typed before the upgrade');
});

test('has a manifest that Chromium accepts, with icons of the stated sizes', async ({ page, context }) => {
  await page.goto('/login');
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
