import type { Page } from '@playwright/test';
import { newUser, PASSWORD } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { button, expect, logIn, navigate, test } from './fixtures.ts';

/** Sends the form that the manifest describes, as a phone's share sheet does. */
async function share(page: Page, text: string) {
  const { share_target: target } = await (await page.request.get('/manifest.webmanifest')).json();
  await page.evaluate(
    ([{ action, method, enctype, params }, words, bytes]) => {
      const photos = new DataTransfer();
      for (const name of ['heels.jpg', 'bag.jpg'])
        photos.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/jpeg' }));
      const input = (fields: object) => Object.assign(document.createElement('input'), fields);
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      form.append(
        input({ type: 'file', name: params.files[0].name, files: photos.files }),
        input({ name: params.text, value: words }),
      );
      document.body.append(form);
      form.submit();
    },
    [target, text, [...(await photo())]] as const,
  );
}

const waiting = (page: Page) =>
  page.evaluate(async () => {
    const form = await (await caches.match('/share-target/waiting'))?.formData();
    return [...(form?.values() ?? [])].map((value) => (value instanceof File ? value.name : value));
  });

async function install(page: Page, path: string) {
  await page.goto(path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a share waits on the device through a login, and reaches the writing page', async ({
    page,
    origin,
  }) => {
    const user = await newUser(origin);
    await install(page, '/');
    await share(page, 'Red heels 2500');
    await page.getByLabel('Email or Username').fill(user.username);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    expect(await waiting(page)).toEqual(['heels.jpg', 'bag.jpg', 'Red heels 2500']);
    await button(page, 'Login').click();
    await expect(page.getByLabel('Post Instructions')).toHaveValue('Red heels 2500');
    await expect.poll(() => user.call('GET /api/media')).toHaveLength(2);
    expect(await waiting(page)).toEqual([]);
  });

  test('logging out deletes a share that was not taken', async ({ page, origin }) => {
    await logIn(page, origin, await newUser(origin));
    await install(page, '/brand');
    await page.evaluate(async () =>
      (await caches.open('shared')).put('/share-target/waiting', new Response()),
    );
    await navigate(page, 'Logout');
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  });
});

test('with no service worker, a share opens the writing page and stores nothing', async ({ page, user }) => {
  await page.goto('/brand');
  await share(page, 'Red heels 2500');
  await expect(page.getByText('What you shared did not arrive.')).toBeVisible();
  expect(await user.call('GET /api/media')).toEqual([]);
});
