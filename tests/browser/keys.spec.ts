import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { DAY } from '../../src/domain/time/durations.ts';
import { apiClient, newUser } from '../support/client.ts';
import { addClient } from '../support/team.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a key is made, its drafts are scheduled, and it is revoked', async ({ page, user, origin }) => {
  await user.connect('Facebook');
  await page.goto('/keys');
  await button(page, 'Make a key').click();
  await page.getByLabel('Name').fill('Till');
  await button(page, 'Make key').dblclick();
  const script = apiClient(origin, await page.getByLabel('Key', { exact: true }).inputValue());
  await button(page, 'Done').click();
  const scheduledTime = new Date(Date.now() + DAY).toISOString();
  await script.call('POST /api/save-post', {
    body: { platform: 'Facebook', text: 'From the till', draft: true, scheduledTime },
  });

  expect((await user.call('GET /api/keys')).keys).toHaveLength(1);
  await button(page, 'Activity of Till').click();
  await expect(page.getByRole('dialog')).toContainText('Draft saved.');
  await button(page, 'Close').click();
  await expectSoundScreen(page, 'keys');
  await button(page, 'Revoke Till').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('Revoked', { exact: true })).toBeVisible();
  expect((await script.attempt('GET /api/brand')).status).toBe(401);

  await page.goto('/post-scheduler?show=drafts');
  await button(page, 'Select').click();
  await page.getByLabel('All on this page').check();
  await button(page, 'Schedule drafts').click();
  await expectSoundScreen(page, 'schedule-drafts');
  await page.getByRole('dialog').getByRole('button', { name: 'Schedule drafts' }).click();
  await expect(page.getByText('1 post scheduled.')).toBeVisible();
  expect(await user.posts()).toMatchObject([{ status: 'scheduled', scheduledTime }]);
});

test('an assistant is allowed into one workspace, after a login', async ({ page, origin }) => {
  const user = await newUser(origin);
  const salon = await addClient(user, 'Salon');
  // The client's own page would be here. Any page shows that the browser was sent back.
  const redirect_uri = `${origin}/robots.txt`;
  const body = { client_name: 'Test assistant', redirect_uris: [redirect_uri] };
  const { client_id } = (await user.attempt('POST /oauth/register', { body })).body;
  const code_verifier = 'v'.repeat(43);
  const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
  const query = new URLSearchParams({
    client_id,
    redirect_uri,
    code_challenge,
    response_type: 'code',
    scope: 'read inbox publish',
  });

  await page.goto(`/oauth/authorize?${query.toString()}`);
  await page.getByLabel('Email or Username').fill(user.username);
  await page.getByLabel('Password', { exact: true }).fill(user.password);
  await page.getByLabel('Password', { exact: true }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Connect Test assistant?' })).toBeVisible();
  await expectSoundScreen(page, 'consent');
  await page.getByRole('main').getByLabel('Workspace').selectOption('Salon');
  await page.getByRole('checkbox', { name: /^Inbox/ }).check();
  await button(page, 'Allow').click();
  await page.waitForURL(/\?code=/);

  const code = new URL(page.url()).searchParams.get('code');
  const form = new URLSearchParams({
    grant_type: 'authorization_code',
    client_id,
    redirect_uri,
    code,
    code_verifier,
  });
  expect((await (await fetch(`${origin}/oauth/token`, { method: 'POST', body: form })).json()).scope).toBe(
    'read draft inbox',
  );
  expect((await salon.call('GET /api/keys')).keys).toMatchObject([{ name: 'Test assistant' }]);
});

test('a webhook is added, fails its test, and is sent that message again', async ({
  page,
  user,
  receiver,
}) => {
  await page.goto('/keys');
  await button(page, 'Add a webhook').click();
  await page.getByLabel('Address', { exact: true }).fill(receiver.href);
  await page.getByLabel('A sale is recorded').check();
  await button(page, 'Add webhook').click();
  await expect(page.getByLabel('Secret', { exact: true })).toHaveValue(/^whsec_/);
  await button(page, 'Done').click();
  await button(page, 'Test').click();
  await expect(page.getByText('The address refused the connection.')).toBeVisible();

  const server = createServer((_, response) => response.end()).listen(Number(receiver.port), '127.0.0.1');
  try {
    await button(page, 'Log').click();
    await page.getByText('webhook.test', { exact: true }).click();
    await expectSoundScreen(page, 'webhook-log');
    await button(page, 'Send again').click();
    await expect(page.getByRole('dialog').getByText('Delivered', { exact: true })).toBeVisible();
  } finally {
    server.close();
  }
  expect((await user.call('GET /api/webhooks')).webhooks).toMatchObject([
    { events: ['post.published', 'post.failed', 'sale.recorded'] },
  ]);
});
