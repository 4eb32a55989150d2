import type { Locator, Page } from '@playwright/test';
import { sandboxControls } from './client.ts';
import { photo } from './pictures.ts';

export const MOST_TAPS = 15;

/** Counted in the page, so a tap that a walk forgets to mention is counted too. Typing causes none. */
const COUNT_TAPS = `addEventListener('pointerdown', () => window.noteTap(), true)`;

/** In the phone's own picker, which a browser cannot show: the source, the photo and "Done". */
const PICKER_TAPS = 3;

/**
 * Walks a new user from the landing page to one post with their own photo, scheduled on Facebook.
 * Gives the taps that it took.
 */
export async function walkToFirstPost(page: Page, origin: string, username: string): Promise<number> {
  let taps = 0;
  await page.exposeFunction('noteTap', () => void (taps += 1));
  await page.addInitScript(COUNT_TAPS);
  const press = (name: string, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true }).click();

  // An earlier test may have told the consent page to approve by itself.
  await sandboxControls(origin).send('consent', { auto: false });
  await page.goto(origin);
  await page.getByRole('link', { name: 'Get Started for Free' }).first().click();
  const details = {
    'Full Name': username,
    Email: `${username}@example.com`,
    Password: 'eight or more',
    'Confirm Password': 'eight or more',
  };
  for (const [label, value] of Object.entries(details))
    await page.getByLabel(label, { exact: true }).fill(value);
  await press('Register');

  await page.getByTitle('Click to connect Facebook').click();
  await press('Allow');
  await page.getByRole('link', { name: 'Write your posts' }).click();

  const picker = page.waitForEvent('filechooser');
  await press('Upload');
  await (await picker).setFiles({ name: 'IMG_0412.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await page.getByLabel('Name of photo 1').waitFor();
  await page.getByLabel('Post Instructions').fill('Pure Baringo honey, KES 850 for 500g');
  await page.getByRole('radio', { name: 'One post' }).click();
  await press('Generate Posts');

  await press('Schedule all');
  await press('Schedule all', page.getByRole('dialog'));
  await page.getByText('1 post scheduled.').waitFor();
  return taps + PICKER_TAPS;
}
