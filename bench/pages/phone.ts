import type { Browser } from '@playwright/test';

/** How many times slower a cheap phone's processor is. */
export const SLOWDOWN = 4;

/** A new browser profile, with nothing in it but these items of local storage. */
export function openPhone(browser: Browser, origin: string, stored: { name: string; value: string }[]) {
  return browser.newContext({
    baseURL: origin,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    storageState: { cookies: [], origins: [{ origin, localStorage: stored }] },
  });
}
