// How many taps lie between the landing page and a scheduled post with one's own photo, on a phone.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { MOST_TAPS, walkToFirstPost } from '../tests/support/first-post.ts';
import { withChapisha } from '../tests/support/process.ts';
import type { Report } from './support/figure.ts';

export function run(report: Report) {
  return withChapisha({}, async (origin) => {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-background-networking', '--no-proxy-server'],
    });
    try {
      const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
      report({
        name: "From the landing page to a scheduled post with one's own photo",
        value: await walkToFirstPost(page, origin, 'owner'),
        unit: 'taps',
        atMost: MOST_TAPS,
      });
    } finally {
      await browser.close();
    }
  });
}
