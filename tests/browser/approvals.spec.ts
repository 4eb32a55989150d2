import { photo } from '../support/pictures.ts';
import { addClient } from '../support/team.ts';
import { collectErrors, expect, expectSoundScreen, test } from './fixtures.ts';

const SALON_TEXT = 'Braids are half price at the salon';

const weightBeforePictures = () =>
  (performance.getEntries() as PerformanceResourceTiming[])
    .filter(({ name }) => !name.includes('/files/'))
    .reduce((sum, { transferSize }) => sum + (transferSize || 0), 0);

test('a client approves a week but for one post, on a phone', async ({ page, user, browser, sandbox }) => {
  const [cafe, salon] = [await addClient(user, 'Corner Cafe'), await addClient(user, 'Uptown Salon')];
  for (const client of [cafe, salon]) await client.connect('Facebook');
  const salonPost = await salon.save({ platform: 'Facebook', text: SALON_TEXT, needsApproval: true });
  const salonLink = await salon.call('POST /api/review-links', { body: { postIds: [salonPost.id] } });

  await page.goto(`/approvals?workspace=${cafe.workspaceId}`);
  await expect(page.getByText('Nothing waits for approval')).toBeVisible();
  await page.getByLabel('Every post in this workspace needs approval').click();
  await page.getByRole('button', { name: 'Require it' }).click();
  await expect(page.getByText('Every post now needs approval.')).toBeVisible();

  const { runId } = await cafe.call('POST /api/generate-posts', {
    body: {
      instruction: 'Fresh coffee and mandazi, KES 250',
      platforms: ['Facebook'],
      postsPerDay: 1,
      count: 7,
    },
  });
  await cafe.call('POST /api/runs/:id/schedule', { params: { id: runId }, body: { includeFlagged: true } });
  const week = await cafe.posts();
  expect(week).toHaveLength(7);

  await page.reload();
  await expect(page.getByLabel('Select all')).not.toBeInViewport();
  await page.getByRole('listitem').getByRole('checkbox').first().check();
  await expect(page.getByLabel('Select all')).toBeInViewport();
  await page.getByLabel('Select all').check();
  await expect(page.getByText(SALON_TEXT)).toBeHidden();
  await expectSoundScreen(page, 'approvals');
  await page.getByRole('button', { name: 'Send to client' }).click();
  await page.getByLabel("Client's name").fill('Cafe manager');
  await page.getByRole('button', { name: 'Make the link' }).click();
  const url = await page.getByRole('textbox', { name: 'Review link' }).inputValue();
  const whatsApp = await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href');
  expect(new URL(whatsApp).searchParams.get('text')).toBe(`Please review 7 posts for Corner Cafe: ${url}`);

  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
  });
  const phone = await context.newPage();
  const errors = collectErrors(phone);
  await phone.goto(url);
  expect(await phone.evaluate(weightBeforePictures)).toBeLessThan(100_000);
  await phone.goto(salonLink.url);
  await expect(phone.getByRole('listitem')).toHaveText([new RegExp(SALON_TEXT)]);
  await expect(phone.getByRole('main')).not.toContainText('Corner Cafe');
  await phone.goto(url);
  const tiles = phone.getByRole('listitem');
  await expect(tiles).toHaveCount(7);
  await expect(phone.getByRole('main')).not.toContainText(/salon/i);
  await expect(phone.getByRole('button', { name: 'Approve all 7' })).toBeInViewport();
  await tiles.nth(3).click();
  await expect(phone.getByText('Post 4 of 7')).toBeVisible();
  await phone.goBack();
  await tiles.nth(2).click();
  await phone.setViewportSize({ width: 360, height: 400 });
  await phone.getByText('Ask for a change').click();
  await phone.getByLabel('What should change?').fill('We are closed that day');
  await phone.getByRole('button', { name: 'Send the note' }).click({ trial: true });
  await expect(phone.getByRole('button', { name: /Approve/ })).toBeHidden();
  await phone.setViewportSize({ width: 360, height: 740 });
  // A note that is typed but not sent goes with whichever button is pressed.
  await phone.getByRole('button', { name: 'Previous' }).click();
  await expect(phone.getByText('1 note sent.')).toBeVisible();
  await expect(phone.getByRole('button', { name: 'Approve' })).toBeInViewport();
  await phone.getByRole('button', { name: 'Approve' }).click();
  await expect(phone.getByText('You approved version 1.')).toBeInViewport();
  await expect(phone.getByRole('button', { name: 'Next post' })).toBeInViewport();
  await expectSoundScreen(phone, 'client-review-post');
  await phone.getByRole('button', { name: 'All posts' }).click();
  await expect(tiles.nth(2)).toContainText('Change asked');
  await expectSoundScreen(phone, 'client-review');
  await phone.getByRole('button', { name: 'Approve the other 5' }).click();
  await expect(phone.getByText('5 posts approved. Thank you.')).toBeVisible();
  expect(errors).toEqual([]);
  await context.close();

  // The week comes early: all seven are due now.
  await cafe.call('POST /api/posts/bulk', { body: { ids: week.map(({ id }) => id), action: 'schedule' } });
  await expect.poll(async () => (await cafe.posts()).filter(({ posted }) => posted).length).toBe(6);
  const sent = (await sandbox.send('posts')).map(({ text }) => text);
  const copies = [...week, salonPost].map(({ postText }) => sent.filter((text) => text === postText).length);
  expect(copies).toEqual([1, 1, 0, 1, 1, 1, 1, 0]);

  await page.goto('/dashboard');
  await page.getByRole('link', { name: /Pending/ }).click();
  await page.getByRole('button', { name: /Change asked/ }).click();
  await expect(page.getByText('Cafe manager (by link) asks for a change')).toBeVisible();
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.getByText(/asked for this change/)).toBeInViewport();
  await page.getByLabel('Team note', { exact: true }).fill('Moving it to Friday');
  await page.getByRole('button', { name: 'Add note', exact: true }).click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    /We are closed that day.*Moving it to Friday/,
  );
  await expectSoundScreen(page, 'approvals-post');

  await page.goto(`/compose?workspace=${salon.workspaceId}`);
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Walk-ins are welcome on Monday');
  await page.getByLabel('Ask for approval').check();
  await page.getByRole('button', { name: 'Schedule', exact: true }).click();
  await page.getByRole('link', { name: 'Open Approvals' }).click();
  await expect(page.getByRole('button', { name: 'Approve', exact: true })).toHaveCount(2);
  await expect(page.getByRole('main')).not.toContainText(/Cafe manager|mandazi/);
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Walk-ins' })
    .getByRole('button', { name: 'Approve' })
    .click();
  await expect(page.getByText('1 post approved.')).toBeVisible();
});

test('new alt text, typed while editing a waiting post, is no conflict', async ({ page, user }) => {
  await user.connect('Facebook');
  const file = await user.upload('jar.jpg', await photo());
  const { id } = await user.save({
    platform: 'Facebook',
    text: 'Honey',
    media: file.id,
    needsApproval: true,
  });
  await page.goto(`/compose?post=${id}`);
  await page.getByRole('button', { name: 'Alt text and order of jar.jpg' }).click();
  await page.getByRole('textbox', { name: 'Alt text' }).fill('A jar');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Honey in a jar');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page).toHaveURL('/post-scheduler');
  expect(await user.post(id)).toMatchObject({ postText: 'Honey in a jar', media: [{ altText: 'A jar' }] });
});

test("a selection from two of the Scheduler's pages goes in one link", async ({ page, user }) => {
  const cafe = await addClient(user, 'Corner Cafe');
  await Promise.all(
    Array.from({ length: 27 }, (_, n) => cafe.save({ platform: 'Facebook', text: `Jar ${n}` })),
  );
  await page.goto(`/post-scheduler?workspace=${cafe.workspaceId}`);
  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await page.getByLabel('All on this page').check();
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await page.getByLabel('0 selected, and 25 on other pages').click();
  await page.getByRole('button', { name: 'Send all 27 to client' }).click();
  await page.getByRole('button', { name: 'Make the link' }).click();
  await expect(page.getByRole('textbox', { name: 'Review link' })).toBeVisible();
  expect(await cafe.call('GET /api/review-links')).toMatchObject([{ posts: 27 }]);
});
