import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { newUser, sandboxControls } from '../support/client.ts';
import { reservePort } from '../support/ports.ts';
import { withChapisha } from '../support/process.ts';

export { expect };

/** The only rules of axe whose result depends on the colour scheme. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

export const test = base.extend<{ user: any; sandbox: any }, { origin: string; receiver: URL }>({
  /** An address to which the server may send webhooks. Nothing listens there until a test does. */
  receiver: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => provide(new URL(`http://127.0.0.1:${await reservePort()}`)),
    { scope: 'worker' },
  ],
  origin: [
    ({ receiver }, provide) =>
      withChapisha({ settings: { TRUSTED_WEBHOOK_ORIGINS: receiver.origin } }, async (origin) => {
        // Users share the sample accounts, so one test's posts would bring visitors to another's inbox.
        await sandboxControls(origin).send('visitors', { enabled: false });
        await provide(origin);
      }),
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ origin }, provide) => provide(origin),
  sandbox: ({ origin }, provide) => provide(sandboxControls(origin)),

  page: async ({ page }, provide) => {
    const errors = collectErrors(page);
    await provide(page);
    expect(errors).toEqual([]);
  },

  /** A new user, logged in to `page`. */
  user: async ({ origin, page }, provide) => {
    const user = await newUser(origin);
    await logIn(page, origin, user);
    await provide(user);
  },
});

/** Leaves the user's token in the browser, without loading the app. */
export async function logIn(page: Page, origin: string, { token }: { token: string }) {
  await page.goto(`${origin}/favicon.svg`);
  await page.evaluate((value) => localStorage.setItem('token', value), token);
}

/** Fills the registration form by its labels, and sends it. */
export async function register(page: Page, details: Record<string, string>) {
  const usual = { 'Full Name': 'Test Owner', Password: 'eight or more', 'Confirm Password': 'eight or more' };
  for (const [label, value] of Object.entries({ ...usual, ...details }))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Register' }).click();
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** A promise that the test fulfils, to hold a call back until then. */
export function gate() {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  return { released, release };
}

/**
 * `page.route`, safe to undo. When a page's last route ends, Playwright stops intercepting, and a
 * request that was paused at that moment hangs for ever. A route that matches nothing prevents that.
 */
export async function intercept(page: Page, ...route: Parameters<Page['route']>) {
  await page.context().route('**/matches-nothing', (never) => never.abort());
  await page.route(...route);
}

/** Answers only the next call to `url` with `handler`. */
export const once = (page: Page, url: string, handler: Parameters<Page['route']>[1]) =>
  intercept(page, url, handler, { times: 1 });

export function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The browser itself logs every refused call, which tests of refusals cause on purpose.
    if (
      message.type() === 'error' &&
      !/^Failed to load resource.*(status of (40[0-2]|409|413|429|50\d)|ERR_)/.test(message.text())
    ) {
      errors.push(`${message.text()} (${message.location().url})`);
    }
  });
  return errors;
}

/**
 * Checks what is on screen at 360 and 1280 px, and in the dark: no serious axe finding and no
 * sideways scroll. With SCREENSHOTS set to a folder, it also saves a picture of each.
 */
export async function expectSoundScreen(page: Page, name: string) {
  const before = page.viewportSize();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  for (const colorScheme of ['dark', 'light'] as const) {
    // Dark changes only colours, so one width shows them, unless every picture is wanted.
    for (const width of colorScheme === 'light' || process.env.SCREENSHOTS ? [1280, 360] : [360]) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await page.evaluate((options) => window.axe.run(options), {
        resultTypes: ['violations'],
        ...(colorScheme === 'dark' && { runOnly: COLOUR_RULES }),
      });
      if (process.env.SCREENSHOTS) {
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `${name}-${width}-${colorScheme}.png`),
          fullPage: true,
        });
      }
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      const where = `${name} at ${width} px, ${colorScheme}`;
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        where,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBeLessThanOrEqual(
        width,
      );
    }
  }
  await page.setViewportSize(before);
}

/** Does a task on a phone and then on a wide screen. One test for both spares a second user and a cold start. */
export async function atBothWidths(page: Page, task: (width: number) => Promise<void>) {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await base.step(`at ${width} px`, () => task(width));
  }
}

/** On a phone, follows an entry under More, and then one of that place's tabs. */
export async function navigate(page: Page, place: string, tab?: string) {
  await page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'More' }).click();
  await page.getByRole('dialog', { name: 'More' }).getByText(place, { exact: true }).click();
  if (tab) await page.getByRole('navigation', { name: place }).getByText(tab, { exact: true }).click();
}

/** Opens one of the Scheduler's tools, such as "Find and replace". */
export async function openTool(page: Page, name: string) {
  await button(page, 'Tools').click();
  await button(page, name).click();
}

/** Presses "Schedule all", agrees to what it says, and waits until `posts`, such as "7 posts", are scheduled. */
export async function scheduleAll(page: Page, posts: string) {
  await button(page, 'Schedule all').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Schedule all' }).click();
  await expect(page.getByText(`${posts} scheduled.`)).toBeVisible();
}
