import { newUser } from '../support/client.ts';
import { join } from '../support/team.ts';
import { expect, expectSoundScreen, navigate, register, test } from './fixtures.ts';

test('goes from a Starter limit through M-Pesa to Creator', async ({ page, user, sandbox }) => {
  for (const platform of ['X', 'Facebook', 'Instagram']) await user.connect(platform, 'new');
  await page.goto('/pricing');
  await navigate(page, 'Pricing', 'Billing');
  await page.getByRole('button', { name: 'End trial' }).click();
  await page.getByRole('button', { name: 'Move to Starter' }).click();
  await expect(page.getByRole('heading', { name: 'Starter', exact: true })).toBeVisible();
  await expect(page.getByText('Your trial has ended.')).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  const connectMore = async () =>
    (await user.attempt('POST /api/platforms/connect', { body: { platform: 'TikTok' } })).status;
  expect(await connectMore()).toBe(402);

  await page.goto('/manageplatforms');
  await page.getByRole('link', { name: 'Upgrade to Creator' }).first().click();
  const pay = page.getByRole('button', { name: 'Pay KES 1,500' });
  await page.getByLabel('M-Pesa phone number').fill('0712 345');
  await pay.click();
  await expect(page.getByRole('alert')).toContainText('Enter a Kenyan mobile number');
  await page.getByLabel('M-Pesa phone number').fill('0712 345 678');
  await expectSoundScreen(page, 'subscribe');
  await pay.dblclick();
  const waiting = page.getByRole('heading', { name: 'Check your phone' });
  await expect(waiting).toBeVisible();
  await sandbox.send('mpesa', { phone: '254712345678', resultCode: 2001 });
  await expect(page.getByText('That PIN was wrong. Try again.')).toBeVisible();

  await page.getByRole('link', { name: 'Try again' }).click();
  await pay.click();
  await expect(waiting).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  await expectSoundScreen(page, 'payment-waiting');
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the sandbox phone' }).click();
  const phone = await opened;
  await phone.getByRole('button', { name: 'Pay KES 1,500' }).click();
  await expect(phone.getByText('KES 1,500 paid')).toBeVisible();
  await phone.close();

  await page.getByRole('link', { name: 'View receipt' }).click();
  await expect(page.getByText('M-Pesa, 0712 345 678')).toBeVisible();
  await expectSoundScreen(page, 'receipt');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(page.getByText('not a tax invoice')).toBeVisible();
  expect((await user.call('GET /api/billing')).plan).toBe('creator');
  expect(await connectMore()).toBe(200);
});

test("a visitor's order survives registering, and renews by card until it is cancelled", async ({ page }) => {
  await page.goto('/');
  await page.getByRole('article', { name: 'Solo' }).getByRole('link', { name: 'Subscribe' }).click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  await register(page, { Username: 'visitor', Email: 'visitor@example.com' });
  await page.getByRole('radio', { name: 'Yearly' }).click();
  await page.getByRole('radio', { name: 'Card' }).check();
  await page.getByLabel('Renew automatically').check();
  const pay = page.getByRole('button', { name: 'Pay KES 7,500' });
  await pay.click();
  await page.getByRole('button', { name: 'Decline the card' }).click();
  await expect(page.getByText('The card was declined.')).toBeVisible();
  await pay.click();
  await page.getByRole('link', { name: 'Your plan' }).click();
  await expect(page.getByText('KES 7,500 from your Visa ending 4081')).toBeVisible();
  await expectSoundScreen(page, 'billing');

  await page.getByRole('button', { name: 'Cancel plan' }).click();
  await expect(page.getByText('Then you move to Starter, and nothing is deleted.')).toBeVisible();
  await expect(page.getByText('Visa ending 4081 will not be charged')).toBeVisible();
  await page.getByRole('button', { name: 'Keep my plan' }).click();
  await expect(page.getByText('KES 7,500 from your Visa ending 4081')).toBeVisible();
  await page.goto('/subscribe?plan=business&billing=monthly');
  await expect(page.getByLabel('Renew automatically')).toBeChecked();
});

test('sends a teammate to the owner, and says when a lapse leaves them reading', async ({
  page,
  user,
  origin,
}) => {
  const owner = await newUser(origin);
  const { workspaceId } = await join(owner, user, 'editor');
  await owner.call('POST /api/billing/end-trial');
  await page.goto(`/media-gallery?workspace=${workspaceId}`);
  await expect(page.getByText('includes 1 person, so you can only read')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByLabel('Choose photos or videos')).toHaveCount(0);
  await navigate(page, 'Campaigns');
  await expect(page.getByText("Ask the workspace's owner for Business")).toBeVisible();
  await expect(page.getByRole('link', { name: 'Upgrade' })).toBeHidden();

  await navigate(page, 'Pricing');
  await expect(page.getByText('You are on a free trial of Business.')).toBeVisible();
  await page.getByRole('link', { name: 'Subscribe' }).first().click();
  await expect(page.getByRole('button', { name: 'Pay KES 750' })).toBeVisible();
  await expect(page.getByText('covers only the workspaces that you own')).toBeVisible();
  await expectSoundScreen(page, 'subscribe-teammate');
});
