import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no browser window to draw, and so is much the lightest.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The browser in CHROMIUM_PATH or on PATH. Undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}
