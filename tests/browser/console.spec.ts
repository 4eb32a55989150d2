import { newUser, sandboxControls } from '../support/client.ts';
import { runChapisha, withChapisha } from '../support/process.ts';
import { collectErrors, expect, expectSoundScreen, navigate, test } from './fixtures.ts';

const PHONE = '254712345678';

test('chats with a customer and runs the business from the console', async ({ page, context, browser }) => {
  const elsewhere = await browser.newContext({ viewport: page.viewportSize() });
  await withChapisha(
    { settings: { COMMUNITY_URL: 'https://example.com/forum' } },
    async (origin, { env }) => {
      const [operator, customer] = [
        await newUser(origin),
        await newUser(origin, { fullName: 'Amani Mfano' }),
      ];
      await customer.call('POST /api/billing/checkout', {
        body: { plan: 'business', billing: 'monthly', method: 'mpesa', phone: PHONE },
      });
      await sandboxControls(origin).send('mpesa', { phone: PHONE, resultCode: 0 });
      expect(await runChapisha(['admin', 'grant', operator.username], env).exited).toMatchObject({
        code: 0,
        output: expect.stringContaining('is now an operator'),
      });

      const phone = await elsewhere.newPage();
      const errors = collectErrors(phone);
      await context.addInitScript((token) => localStorage.setItem('token', token), operator.token);
      await elsewhere.addInitScript((token) => localStorage.setItem('token', token), customer.token);
      await phone.goto(`${origin}/admin`);
      await expect(phone.getByText("This is for the site's operators")).toBeVisible();
      await navigate(phone, 'Profile', 'Support');
      await expect(phone.getByText('Office hours: Mon-Fri 9:00-17:00 EAT')).toBeVisible();
      await expect(phone.getByText('Away', { exact: true })).toBeVisible();
      await phone.getByLabel('Message', { exact: true }).fill('Please add our KRA PIN to the receipt.');
      await phone.getByRole('button', { name: 'Email support' }).click();
      await expect(phone.getByText('Waiting', { exact: true })).toBeVisible();
      await phone.getByLabel('Chat message').fill('Habari, is <b>this</b> on?');
      await phone.getByRole('button', { name: 'Send', exact: true }).click();
      await expect(phone.getByLabel('Chat message')).toHaveValue('');

      const open = (name: string) =>
        page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
      await page.goto(`${origin}/admin`);
      await expect(page.getByText('Running', { exact: true })).toBeVisible();
      await expectSoundScreen(page, 'console-overview');
      await open('Inbox 2 waiting');
      await page.getByRole('list', { name: 'Inbox' }).getByRole('link').first().click();
      await expect(page.getByRole('log')).toContainText('Habari, is <b>this</b> on?');
      await page.getByLabel('Chat message').fill('Karibu, it is.');
      await page.getByRole('button', { name: 'Send', exact: true }).click();
      await expect(phone.getByRole('log')).toContainText(/Seen.*Karibu, it is\./);
      await expect(phone.getByText('Online', { exact: true })).toBeVisible();
      await expectSoundScreen(phone, 'support');

      await open('Payments');
      await expect(page.getByText('Paid', { exact: true }).last()).toBeVisible();
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Export CSV' }).click();
      expect((await download).suggestedFilename()).toBe('payments-all.csv');
      await page.getByRole('link', { name: 'Amani Mfano' }).click();
      await page.getByRole('button', { name: 'Change plan' }).click();
      await page.getByRole('dialog').getByLabel('Plan').selectOption('Starter');
      await page.getByLabel('Reason').fill('Refunded');
      await page.getByRole('button', { name: 'Save plan' }).click();
      await expect(page.getByRole('list', { name: 'Audit trail' })).toContainText(
        /Business until .* to Starter/,
      );

      await open('Costs');
      await page.getByLabel('Solo X cap').fill('2.5');
      await page.getByRole('button', { name: 'Save caps' }).click();
      await expect(page.getByText('The caps are saved.')).toBeVisible();
      await open('Audit');
      await expect(page.getByText("Changed Solo's X cap from none to $2.50")).toBeVisible();

      await phone.reload();
      await expect(phone.getByText('Your plan no longer includes live chat.')).toBeVisible();
      await expect(phone.getByRole('link', { name: 'Open the community' })).toBeVisible();
      expect(errors).toEqual([]);
      await page.close();
      await elsewhere.close();
    },
  );
});
