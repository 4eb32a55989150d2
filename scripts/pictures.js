// Photographs the running product for the landing page and the README: npm run pictures
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { newUser } from '../tests/support/client.ts';
import { withChapisha } from '../tests/support/process.ts';
import { buildIfNeeded, root } from './checkout.js';
import { findChromium } from './chromium.js';

const FOLDER = join(root, 'src/web/public/images');
const PHONE = { width: 360, height: 720, scale: 1.5 };
const WIDE = { width: 1120, height: 720, scale: 1.2 };
const JARS = [
  { name: 'Acacia', honey: '#f0ad1c', wall: '#f7ecd9' },
  { name: 'Forest', honey: '#93450f', wall: '#dfe8d6' },
];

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
  await page.locator('input[type=file]').setInputFiles(await Promise.all(JARS.map(drawJar)));
  await page
    .getByLabel('Post Instructions')
    .fill('Acacia honey 850, forest honey 950. Free delivery in Nairobi');
  for (const [index, { name }] of JARS.entries()) {
    const question = page.getByRole('group', { name: `Which is photo ${index + 1}?` });
    await question.getByRole('button', { name }).click();
  }
  await page.getByRole('heading', { level: 1 }).click();
  await photograph(page, 'wide-form', WIDE);
  await photograph(page, 'phone-form', PHONE);

  await page.getByRole('button', { name: 'Generate Posts' }).click();
  const scheduleAll = page.getByRole('button', { name: 'Schedule all', disabled: false });
  await scheduleAll.waitFor();
  const post = page.getByRole('article').first();
  await post.waitFor();
  await photograph(page, 'phone-post', PHONE, post);

  await scheduleAll.click();
  await page.getByRole('dialog').getByRole('button', { name: 'Schedule all' }).click();
  await page.getByText('posts scheduled.').waitFor();
  await page.goto('/post-scheduler');
  await page.getByRole('table').waitFor();
  await photograph(page, 'wide-scheduler', WIDE);
  await photograph(page, 'phone-scheduler', PHONE);
}

/** Stands in for a shop's own photo. */
async function drawJar({ name, honey, wall }) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="1000" viewBox="0 0 120 100">
    <rect width="120" height="100" fill="${wall}"/><rect y="76" width="120" height="24" fill="#c99b6a"/>
    <ellipse cx="62" cy="87" rx="29" ry="4" opacity=".2"/>
    <rect x="44" y="20" width="32" height="12" fill="${honey}"/>
    <rect x="35" y="27" width="50" height="61" rx="11" fill="${honey}"/>
    <rect x="41" y="13" width="38" height="10" rx="2.5" fill="#3a2a1c"/>
    <rect x="39" y="35" width="3" height="44" rx="1.5" fill="#fff" opacity=".4"/>
    <circle cx="61" cy="57" r="15" fill="#fffaf0"/>
    <path d="M61 48l7.8 4.5v9L61 66l-7.8-4.5v-9z" fill="none" stroke="${honey}" stroke-width="2.4"/>
  </svg>`;
  const buffer = await sharp(Buffer.from(svg)).jpeg().toBuffer();
  return { name: `${name}.jpg`, mimeType: 'image/jpeg', buffer };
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
