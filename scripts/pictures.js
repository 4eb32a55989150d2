// Photographs the running product for the landing page and the README: npm run pictures
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { newUser } from '../tests/support/client.ts';
import { withChapisha } from '../tests/support/process.ts';
import { findChromium } from './chromium.js';
import { buildIfNeeded, root } from './checkout.js';

const FOLDER = join(root, 'src/web/public/images');
const PHONE = { width: 360, height: 720, scale: 1.5 };
const WIDE = { width: 1120, height: 720, scale: 1.2 };

buildIfNeeded();
await withChapisha({}, async (baseURL) => {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--no-proxy-server'] });
  try {
    await photographProduct(await browser.newPage({ baseURL, deviceScaleFactor: 2 }), baseURL);
    await photographLanding(await browser.newPage({ baseURL, viewport: { width: 1200, height: 630 } }));
  } finally {
    await browser.close();
  }
});
await joinPhones(['phone-form', 'phone-post', 'phone-scheduler']);

async function photographProduct(page, origin) {
  const user = await newUser(origin, { company: 'Sample Honey' });
  for (const network of ['Facebook', 'Instagram', 'X']) await user.connect(network);
  await page.goto('/favicon.svg');
  await page.evaluate((token) => localStorage.setItem('token', token), user.token);

  await page.goto('/ai-post-creation');
  await page
    .getByLabel('Post Instructions')
    .fill('Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week');
  await page.getByLabel('Call to Action').fill('Order on WhatsApp');
  await page.getByLabel('Posts Per Day').fill('1');
  await page.getByLabel('Schedule Period').fill('3');
  await page.getByRole('button', { name: 'Generate Posts' }).click();
  const post = page.getByRole('article').first();
  await post.waitFor();
  await photograph(page, 'wide-form', WIDE);
  await photograph(page, 'phone-form', PHONE);
  await photograph(page, 'phone-post', PHONE, post);

  await page.getByRole('button', { name: 'Write the rest' }).click();
  await page.getByRole('article').nth(8).waitFor();
  await page.getByRole('button', { name: 'Schedule all' }).click();
  await page.getByText('9 posts scheduled.').waitFor();
  await page.goto('/post-scheduler');
  await page.getByRole('table').waitFor();
  await photograph(page, 'wide-scheduler', WIDE);
  await photograph(page, 'phone-scheduler', PHONE);
}

async function photograph(page, name, { width, height, scale }, subject) {
  await page.setViewportSize({ width, height });
  await (subject?.evaluate((element) => element.scrollIntoView()) ?? page.evaluate(() => scrollTo(0, 0)));
  await picturesLoaded(page);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await sharp(await page.screenshot())
      .resize(width * scale)
      .webp({ quality: 72, smartSubsample: true })
      .toFile(join(FOLDER, `${name}-${colorScheme}.webp`));
  }
}

/** The sharing image is the landing page's opening, with the pictures just taken. */
async function photographLanding(page) {
  await page.route('**/images/*.webp', (route) =>
    route.fulfill({ path: join(FOLDER, route.request().url().split('/').at(-1)) }),
  );
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.evaluate(() => {
    document.querySelector('header').remove();
    document.querySelector('main').style.paddingTop = '10px';
  });
  await page.screenshot({ path: join(FOLDER, 'sharing.jpg'), quality: 72 });
}

function joinPhones(names) {
  return sharp(
    names.map((name) => join(FOLDER, `${name}-light.webp`)),
    { join: { across: names.length, shim: 24, background: '#d9d2ca' } },
  )
    .webp({ quality: 72 })
    .toFile(join(root, 'docs/images/post-creation.webp'));
}

function picturesLoaded(page) {
  return page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight),
  );
}
