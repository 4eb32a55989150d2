// How soon pages can be used on a cheap phone: 1.6 Mbit/s, 150 ms and a processor four times slower.
import { chromium, type Browser, type BrowserContext } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { HOUR, SECOND } from '../../src/domain/time/durations.ts';
import { median, type Report } from '../support/figure.ts';
import { withSite, type Site } from '../support/site.ts';
import { openPhone, SLOWDOWN } from './phone.ts';
import { timeResponses } from './responses.ts';
import { slowLink } from './slow-link.ts';

const RUNS = 3;
const POSTS = 30;
const FIRST_STAY = 6 * SECOND;
const POST_TEXT = 'Fresh honey';

/** A page is ready at the first frame after its text is there. Only the landing page's comes with the HTML. */
const PAGES = [
  { name: 'Landing, readable', path: '/', text: 'Your AI Copilot', atMost: 1.5 },
  { name: 'Login, usable', path: '/login', text: 'Forgot Password?', atMost: 1 },
  { name: 'Calendar, with its posts', path: '/calendar', text: POST_TEXT, atMost: 1.6, needsLogin: true },
  { name: 'Dashboard, before its charts', path: '/dashboard', text: POST_TEXT, atMost: 3, needsLogin: true },
];
type Target = (typeof PAGES)[number];
type User = Awaited<ReturnType<typeof userWithPosts>>;

export function run(report: Report) {
  return withSite('embedded', async (site) => {
    await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
    const user = await userWithPosts(site);
    const link = await slowLink(Number(new URL(site.origin).port));
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-background-networking', '--no-proxy-server'],
    });
    try {
      for (const target of PAGES) {
        const runs: number[][] = [];
        while (runs.length < RUNS) runs.push(await visitTwice(browser, link.origin, target, user));
        const [first, second, fresh] = [0, 1, 2].map((index) => median(runs.map((times) => times[index])));
        report({ name: target.name, value: first, unit: 's', atMost: target.atMost });
        report({ name: '  on a second visit', value: second, unit: 's', atMost: 1 });
        if (target.needsLogin)
          report({ name: '  until it shows an edit made in between', value: fresh, unit: 's' });
      }
      await timeResponses(await openPhone(browser, link.origin, user.stored), report);
    } finally {
      await browser.close();
      link.close();
    }
  });
}

async function userWithPosts(site: Site) {
  const user = await site.newUser();
  await user.connect('Facebook');
  await user.connect('X');
  for (let number = 1; number <= POSTS; number++) {
    const scheduledTime = new Date(Date.now() + number * 6 * HOUR - 5.5 * HOUR).toISOString();
    await user.save({ platform: 'Facebook', text: `${POST_TEXT}, lot ${number}.`, scheduledTime });
  }
  const { current } = await user.call('GET /api/workspaces');
  return {
    /** What a login leaves in the browser's storage. */
    stored: [
      { name: 'token', value: user.token },
      { name: 'chapisha:workspace', value: current },
    ],
    async editNextPost(): Promise<string> {
      const [{ id, version }] = await user.posts();
      const text = `${POST_TEXT}, edit ${version}`;
      await user.call('PUT /api/posts/:id', { params: { id }, body: { version, text } });
      return text;
    },
  };
}

/** A second visit can open on a kept copy, so the server's own answer is timed too. */
async function visitTwice(browser: Browser, origin: string, { path, text, needsLogin }: Target, user: User) {
  const context = await openPhone(browser, origin, needsLogin ? user.stored : []);
  try {
    const first = await visit(context, path, [text], FIRST_STAY);
    const texts = needsLogin ? [text, await user.editNextPost()] : [text];
    return [...first, ...(await visit(context, path, texts, 0))];
  } finally {
    await context.close();
  }
}

/** The seconds until each text shows, in a new tab that has the browser's caches and nothing in memory. */
async function visit(context: BrowserContext, path: string, texts: string[], stay: number) {
  const page = await context.newPage();
  await page.addInitScript(`window.ready = Promise.all([${texts.map(watchFor).join()}])`);
  const devtools = await context.newCDPSession(page);
  // A browser stops an idle service worker, so a real visit has to start it.
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(path, { waitUntil: 'commit' });
  const times = await page.evaluate<number[]>('window.ready');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.waitForTimeout(stay);
  await page.close();
  return times.map((milliseconds) => milliseconds / SECOND);
}

/** Frames wait for the stylesheet, and an urgent task posted in one is the first to run once it is painted. */
const watchFor = (text: string) => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(location.pathname + ' was not ready in 20 s.')), 20000);
  const look = () => document.querySelector('main')?.textContent.includes(${JSON.stringify(text)})
    ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;
