// Photographs the demo on a phone's screen, for the user's guide: npm run pictures
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { OWNER } from '../src/cli/demo/business.ts';
import { SALON } from '../src/cli/demo/salon.ts';
import { DAY } from '../src/domain/time/durations.ts';
import { apiClient } from '../tests/support/client.ts';
import { withChapisha } from '../tests/support/process.ts';
import { buildIfNeeded, root } from './checkout.js';
import { findChromium } from './chromium.js';

const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 1.5, reducedMotion: 'reduce' };
const SPREADSHEET = `Text,Platforms
Our courtyard is open for lunch.,"Facebook, X"
Ask us about office deliveries.,Facebook
,X`;

/** Each scene sets up the screen for the picture of its name. They run in this order, on one demo. */
const SCENES = {
  platforms: (page) => open(page, '/manageplatforms'),
  dashboard: (page) => open(page, '/dashboard'),
  analytics: (page) => open(page, '/analytics'),
  inbox: (page) => open(page, '/inbox'),
  scheduler: (page) => open(page, '/post-scheduler?show=attention'),
  calendar: (page) =>
    open(page, `/calendar?date=${new Date(Date.now() + 2 * DAY).toISOString().slice(0, 10)}`),
  checkout: (page) => open(page, '/subscribe?plan=business&billing=monthly'),
  products: (page) => open(page, '/brand?show=products'),
  async request(page) {
    await open(page, '/ai-post-creation');
    await page.getByLabel('Post Instructions').fill('Masala tea 180, beef samosas 100, mango smoothie 380');
    await page.getByRole('heading', { level: 1 }).click();
  },
  async 'generated-post'(page) {
    await button(page, 'Generate Posts').click();
    await page.getByRole('button', { name: 'Schedule all', disabled: false }).waitFor();
    await scrollTo(page.getByRole('article').first());
  },
  async compose(page) {
    await open(page, '/compose?text=Fresh mandazi from 7 every morning. Karibu!');
  },
  async poster(page) {
    await open(page, '/media-gallery');
    await button(page, 'Make a poster').click();
    await page.getByLabel('Headline').fill('Chai and mandazi');
    await page.getByLabel('Price or date').fill('KES 200');
    await page.getByRole('img', { name: 'KES 200' }).waitFor();
  },
  async import(page) {
    await open(page, '/import');
    const file = { name: 'posts.csv', mimeType: 'text/csv', buffer: Buffer.from(SPREADSHEET) };
    await page.locator('input[type=file]').setInputFiles(file);
    await scrollTo(page.getByText(/^Problems/));
  },
  async repeat(page) {
    await open(page, '/post-scheduler?show=posted');
    await button(page, /^Details and actions/).click();
    await button(page, 'Repeat').click();
    await page.getByLabel('How often').waitFor();
  },
  async 'client-review'(page, call) {
    const { workspaces } = await call('GET /api/workspaces');
    await call('POST /api/workspaces/:id/open', {
      params: workspaces.find(({ name }) => name === SALON.name),
    });
    const [link] = await call('GET /api/review-links');
    await open(page, link.url);
  },
};

buildIfNeeded();
await withChapisha({ args: ['demo'] }, async (baseURL) => {
  const login = { emailOrUsername: OWNER.username, password: OWNER.password };
  const { token } = await apiClient(baseURL).call('POST /api/auth/login', { body: login });
  // With hinting, Linux spaces small text unevenly.
  const args = ['--no-proxy-server', '--font-render-hinting=none'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block', ...PHONE });
    await page.goto('/favicon.svg');
    await page.evaluate((value) => localStorage.setItem('token', value), token);
    for (const [name, setUp] of Object.entries(SCENES)) {
      await setUp(page, apiClient(baseURL, token).call);
      await photograph(page, name);
    }
  } finally {
    await browser.close();
  }
});

function open(page, address) {
  return page.goto(address, { waitUntil: 'networkidle' });
}

function button(page, name) {
  return page.getByRole('button', { name, exact: true }).first();
}

/** Puts it just under the bar that stays at the top. */
function scrollTo(subject) {
  return subject.evaluate((element) => {
    const bar = document.querySelector('header').offsetHeight;
    scrollBy(0, element.getBoundingClientRect().top - bar - 8);
  });
}

async function photograph(page, name) {
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight),
  );
  await sharp(await page.screenshot())
    .webp({ quality: 70, smartSubsample: true })
    .toFile(join(root, 'docs/images', `${name}.webp`));
}
