import type { Page } from '@playwright/test';
import { photo } from '../support/pictures.ts';
import { expect, expectSoundScreen, test } from './fixtures.ts';

const TEXT = 'Fresh honey is in. Reply to order a jar.';

test.use({ serviceWorkers: 'allow' });

/** Allows notifications, and puts the sandbox in place of the browser's push service. Gives the endpoints that it hands out. */
async function simulatePush(page: Page, origin: string): Promise<string[]> {
  const endpoints = [];
  await page.exposeFunction('subscribeInSandbox', async (applicationServerKey: string) => {
    const answer = await page.request.post(`${origin}/sandbox/push/subscribe`, {
      data: { applicationServerKey },
    });
    const subscription = await answer.json();
    endpoints.push(subscription.endpoint);
    return subscription;
  });
  await page.addInitScript(() => {
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const subscription = await window.subscribeInSandbox(applicationServerKey);
      return { toJSON: () => subscription };
    };
  });
  return endpoints;
}

test('a Status is written, reminded of, and handed to the share sheet', async ({ page, user, origin }) => {
  const endpoints = await simulatePush(page, origin);
  // A desktop browser has no share sheet. This one is dismissed the first time, and keeps what it is given.
  await page.addInitScript(() => {
    const shares = [];
    const share = async ({ text, files }) => {
      if (shares.push([text, ...files.map(({ name, type, size }) => [name, type, size > 0])]) === 1)
        throw new DOMException('Dismissed', 'AbortError');
    };
    if (!location.search.includes('plain')) Object.assign(navigator, { canShare: () => true, share, shares });
  });
  await page.goto('/manageplatforms');
  await page.getByRole('button', { name: 'Add WhatsApp Status' }).click();
  await page.getByRole('button', { name: 'Turn on notifications' }).click();
  await expect(page.getByRole('button', { name: 'Send a test' })).toBeVisible();
  await expectSoundScreen(page, 'status-card');

  await page.getByRole('link', { name: 'Write a post' }).click();
  await expect(page.getByLabel('My status on WhatsApp Status')).toBeChecked();
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill(TEXT);
  await expect(page.getByRole('article', { name: 'Preview on WhatsApp Status' })).toContainText(TEXT);
  await page.getByRole('button', { name: 'Schedule', exact: true }).click();
  await expect(page.getByText('Post scheduled.')).toBeVisible();

  const [{ id, version }] = await user.posts();
  const media = (await user.upload('honey.jpg', await photo())).id;
  await user.call('PUT /api/posts/:id', {
    params: { id },
    body: { version, text: TEXT, media, scheduledTime: 'now' },
  });
  await expect.poll(async () => (await page.request.get(endpoints[0])).text()).toContain(`/share/${id}`);

  await page.goto(`/share/${id}?plain`);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe('honey.jpg');
  await expect(page.getByRole('button', { name: 'Share', exact: true })).toHaveCount(0);

  await page.goto('/post-scheduler');
  await page.getByRole('link', { name: 'Share to Status' }).click();
  const share = page.getByRole('button', { name: 'Share', exact: true });
  await share.click();
  await expectSoundScreen(page, 'status-share');
  expect((await user.post(id)).status).toBe('reminded');
  await share.click();
  await expect(page.getByText('Shared by hand')).toBeVisible();
  expect(await page.evaluate(() => navigator.shares[1])).toEqual([TEXT, ['honey.jpg', 'image/jpeg', true]]);

  await page.goBack();
  await expect(page).toHaveURL(/post-scheduler/);
  await expect(page.getByText('Shared by hand')).toBeVisible();
});

test('the service worker shows a push as a notification', async ({ page, context, origin }) => {
  await page.goto('/login');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const [worker] = context.serviceWorkers();
  const message = { title: 'Time to share', body: TEXT, link: '/share/1', tag: 'one' };
  // A headless browser has no tray to show it in.
  const shown = await worker.evaluate((data) => {
    const calls = [];
    self.registration.showNotification = async (...given) => void calls.push(given);
    self.dispatchEvent(new PushEvent('push', { data }));
    return calls;
  }, JSON.stringify(message));
  expect(worker.url()).toBe(`${origin}/sw.js`);
  expect(shown).toMatchObject([[message.title, { body: TEXT, tag: 'one', data: '/share/1' }]]);
});
