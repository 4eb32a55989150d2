import type { Page } from '@playwright/test';
import { photo } from '../support/pictures.ts';
import { button, expect, expectSoundScreen, navigate, test } from './fixtures.ts';

const mainMenu = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const tabsOf = (page: Page, place: string) => page.getByRole('navigation', { name: place }).getByRole('link');

test('someone who works alone meets teams only by inviting, and then sees what waits', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await page.goto('/dashboard');
  await expect(mainMenu(page).getByRole('listitem')).toHaveText(['Home', 'Posts', 'Create', 'Inbox', 'More']);

  await mainMenu(page).getByRole('link', { name: 'Create' }).click();
  await expect(tabsOf(page, 'AI Post Creation')).toHaveText(['With AI', 'By hand', 'Campaigns', 'Import']);
  await tabsOf(page, 'AI Post Creation').getByText('By hand').click();
  await expect(button(page, 'Schedule')).toBeVisible();
  await expect(page.getByLabel('Ask for approval')).toBeHidden();
  await mainMenu(page).getByRole('link', { name: 'Posts' }).click();
  await expect(tabsOf(page, 'Scheduler')).toHaveText(['List', 'Calendar']);
  await expect(page.getByLabel(/^Workspace:/)).toBeHidden();

  await button(page, 'More').click();
  const more = page.getByRole('dialog', { name: 'More' });
  for (const label of [
    'Dashboard',
    'My Platforms',
    'AI Post Creation',
    'Gallery',
    'Scheduler',
    'Pricing',
    'Profile',
    'Logout',
  ])
    await expect(more.getByText(label, { exact: true })).toBeVisible();
  await page.goBack();
  await expect(more).toBeHidden();
  await expect(page).toHaveURL('/post-scheduler');

  await navigate(page, 'Profile');
  await expect(tabsOf(page, 'Profile')).toHaveText(['Account', 'AI and keys', 'Support']);
  await page.getByRole('link', { name: 'Invite someone' }).click();
  await button(page, 'Invite').click();
  await expect(page.getByLabel('Invitation link')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Workspace: Test Apiary')).toBeVisible();

  await user.call('POST /api/save-post', {
    body: {
      platform: 'Facebook',
      text: 'Honey',
      needsApproval: true,
      scheduledTime: new Date(Date.now() + 86_400_000).toISOString(),
    },
  });
  await page.goto('/post-scheduler');
  await expect(mainMenu(page).getByRole('link', { name: /^Posts.*1.*needs you/ })).toBeVisible();
  await expect(tabsOf(page, 'Scheduler').last()).toHaveText('Approvals, 1 needs you');

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(button(page, 'Logout')).toBeInViewport({ ratio: 1 });
  expect(await mainMenu(page).getByRole('listitem').count()).toBeLessThanOrEqual(12);
});

test('pages start in the top quarter, and with the keyboard open nothing covers a control', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await user.upload('jar.jpg', await photo());
  const pages = [
    '/ai-post-creation',
    '/compose',
    '/post-scheduler',
    '/calendar',
    '/dashboard',
    '/analytics',
    '/media-gallery',
    '/brand',
    '/profile',
  ];
  for (const path of pages) {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(path);
    const content = page.locator('[data-page-header] + *, :has(> [data-page-header]:only-child) + *');
    await page.waitForLoadState('networkidle');
    expect((await content.boundingBox()).y, path).toBeLessThanOrEqual(740 / 4);
    expect((await page.getByRole('banner').boundingBox()).height, path).toBeLessThanOrEqual(56);

    await page.setViewportSize({ width: 360, height: 400 });
    if (path === '/brand') await page.getByLabel('What you sell').fill('Honey');
    expect(await coveredControls(page), path).toEqual([]);
  }

  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Dashboard' })).toBeVisible();
  await expectSoundScreen(page, 'more');
});

/** The controls that a bar lies over once they are scrolled just into view, from above or from below. */
function coveredControls(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main :is(input, textarea, select, button)')]
      .filter((control) => control.checkVisibility())
      .filter((control) =>
        [20, innerHeight - 20].some((y) => {
          const middle = () => {
            const { left, top, width, height } = control.getBoundingClientRect();
            return { x: left + width / 2, y: top + height / 2 };
          };
          scrollBy(0, middle().y - y);
          for (let over = document.elementFromPoint(middle().x, middle().y); over; over = over.parentElement)
            if (/sticky|fixed/.test(getComputedStyle(over).position) && !over.contains(control)) return true;
          return false;
        }),
      )
      .map((control) => control.outerHTML.slice(0, 120)),
  );
}

test('the Scheduler offers no team notes or client to someone who works alone', async ({ page, user }) => {
  await user.connect('Facebook');
  await user.save({ platform: 'Facebook', text: 'Fresh bread' });
  await page.goto('/post-scheduler');
  await page.getByRole('button', { name: /^Details and actions/ }).click();
  await expect(button(page, 'Duplicate')).toBeVisible();
  await expect(button(page, 'Team notes')).toBeHidden();
  await page.keyboard.press('Escape');
  await button(page, 'Select').click();
  await page.getByLabel('All on this page').check();
  await expect(button(page, 'Duplicate')).toBeVisible();
  await expect(button(page, 'Send to client')).toBeHidden();
});
