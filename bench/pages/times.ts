// How soon pages can be used on a cheap phone: 1.6 Mbit/s, 150 ms and a processor four times slower.
import { chromium, type Browser, type BrowserContext } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { HOUR, SECOND } from '../../src/domain/time.ts';
import { median, type Report } from '../support/figure.ts';
import { withSite, type Site } from '../support/site.ts';
import { slowLink } from './slow-link.ts';

const RUNS = 3;
const SLOWDOWN = 4;
const POSTS = 30;
const FIRST_STAY = 6 * SECOND;
const POST_TEXT = 'Fresh honey';

/** A page is ready at the first frame after its text is there. Only the landing page's comes with the HTML. */
const PAGES = [
  { name: 'Landing, readable', path: '/', text: 'Your AI Copilot', atMost: 1.5 },
  { name: 'Login, usable', path: '/login', text: 'Forgot Password?', atMost: 2 },
  { name: 'Calendar, with its posts', path: '/calendar', text: POST_TEXT, atMost: 3, needsLogin: true },
  { name: 'Dashboard, before its charts', path: '/dashboard', text: POST_TEXT, atMost: 3, needsLogin: true },
];
type Target = (typeof PAGES)[number];
type Stored = { name: string; value: string }[];

export function run(report: Report) {
  return withSite('embedded', async (site) => {
    await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
    const login = await userWithPosts(site);
    const link = await slowLink(Number(new URL(site.origin).port));
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-background-networking', '--no-proxy-server'],
    });
    try {
      for (const target of PAGES) {
        const runs: number[][] = [];
        while (runs.length < RUNS) runs.push(await visitTwice(browser, link.origin, target, login));
        const [first, second] = [0, 1].map((index) => median(runs.map((times) => times[index])));
        report({ name: target.name, value: first, unit: 's', atMost: target.atMost });
        report({ name: '  on a second visit', value: second, unit: 's', atMost: 1 });
      }
    } finally {
      await browser.close();
      link.close();
    }
  });
}

/** Gives what a login leaves in the browser's storage. */
async function userWithPosts(site: Site): Promise<Stored> {
  const user = await site.newUser();
  await user.connect('Facebook');
  for (let number = 1; number <= POSTS; number++) {
    const scheduledTime = new Date(Date.now() + number * 6 * HOUR - 5.5 * HOUR).toISOString();
    await user.save({ platform: 'Facebook', text: `${POST_TEXT}, lot ${number}.`, scheduledTime });
  }
  const { current } = await user.call('GET /api/workspaces');
  return [
    { name: 'token', value: user.token },
    { name: 'chapisha:workspace', value: current },
  ];
}

async function visitTwice(browser: Browser, origin: string, target: Target, login: Stored) {
  const localStorage = target.needsLogin ? login : [];
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 360, height: 740 },
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  try {
    await context.addInitScript(`(${watchFor(target.text)})`);
    return [await visit(context, target, true), await visit(context, target, false)];
  } finally {
    await context.close();
  }
}

/** Each visit is a new tab, so the second has the browser's caches and nothing in memory. */
async function visit(context: BrowserContext, { path }: Target, isFirst: boolean): Promise<number> {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(path, { waitUntil: 'commit' });
  const milliseconds = Number(await page.evaluate('window.ready'));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  if (isFirst) await page.waitForTimeout(FIRST_STAY);
  await page.close();
  return milliseconds / SECOND;
}

/** Frames wait for the stylesheet, and an urgent task posted in one is the first to run once it is painted. */
const watchFor = (text: string) => `window.ready = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(location.pathname + ' was not ready in 20 s.')), 20000);
  const look = () => document.querySelector('main')?.textContent.includes(${JSON.stringify(text)})
    ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;
