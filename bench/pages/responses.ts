// How soon a cheap phone paints its answer to a tap on a tab, and to a key in the composer.
import type { BrowserContext, Page } from '@playwright/test';
import { SECOND } from '../../src/domain/time/durations.ts';
import { median, p95, type Report } from '../support/figure.ts';
import { SLOWDOWN } from './phone.ts';

const MOST_MS = 200;
/** Long enough for the service worker to fetch the tabs' code. */
const FIRST_STAY = 10 * SECOND;
const STAY = 1.5 * SECOND;
const BETWEEN_KEYS = 150;
const TABS = [
  '/post-scheduler',
  '/calendar',
  '/ai-post-creation',
  '/campaigns',
  '/compose',
  '/inbox',
  '/dashboard',
];
const TYPED = 'Fresh honey from Baringo, KES 850 a jar. Order at example.com/honey #honey';

export async function timeResponses(phone: BrowserContext, report: Report) {
  const page = await phone.newPage();
  await page.goto('/dashboard');
  await page.waitForTimeout(FIRST_STAY);
  await (await phone.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const taps: number[][] = [];
  for (const path of [...TABS, ...TABS, ...TABS]) taps.push(await tapTab(page, path));
  const [marked, drawn] = [0, 1].map((index) => taps.map((times) => times[index]));
  report({
    name: 'A tap on a tab, until it is marked, at p95',
    value: p95(marked),
    unit: 'ms',
    atMost: MOST_MS,
  });
  report({ name: '  the median', value: median(marked), unit: 'ms' });
  report({ name: "  until the page's title shows, at p95", value: p95(drawn), unit: 'ms' });
  report({ name: '  the median', value: median(drawn), unit: 'ms' });

  await tapTab(page, '/ai-post-creation');
  await tapTab(page, '/compose');
  const keys = await typePost(page);
  report({ name: 'A key in the composer, at p95', value: p95(keys), unit: 'ms', atMost: MOST_MS });
  report({ name: '  the median', value: median(keys), unit: 'ms' });
  report({ name: '  the slowest', value: Math.max(...keys), unit: 'ms' });
  await phone.close();
}

/** The milliseconds from the finger's lifting until the tab is marked, and until its page has a title. */
async function tapTab(page: Page, path: string) {
  const tab = `nav a[href="${path}"]`;
  const isMarked = `document.querySelector('${tab}[aria-current]')`;
  await page.evaluate(`{
    const lastTitle = document.querySelector('main h1');
    const hasNewTitle = () => ![null, lastTitle].includes(document.querySelector('main h1'));
    window.times = Promise.all([${paintAfter('pointerup', isMarked)}, ${paintAfter('pointerup', 'hasNewTitle()')}]);
    undefined;
  }`);
  // By position, since Playwright's checks around a tap would run on the slowed processor.
  const { x, y, width, height } = await page.locator(`${tab}:visible`).first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  const times = await page.evaluate<number[]>('window.times');
  await page.waitForTimeout(STAY);
  return times;
}

async function typePost(page: Page) {
  await page.getByRole('textbox', { name: 'Text', exact: true }).focus();
  const times: number[] = [];
  for (const key of TYPED) {
    const hasKey = `document.activeElement.value.length > ${times.length}`;
    await page.evaluate(`void (window.time = ${paintAfter('keydown', hasKey)})`);
    await page.keyboard.press(key);
    times.push(await page.evaluate<number>('window.time'));
    await page.waitForTimeout(BETWEEN_KEYS);
  }
  return times;
}

/** An event's own time includes its wait for a busy page. An urgent task posted in a frame runs once that is painted. */
const paintAfter = (type: string, condition: string) => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('A ${type} on ' + location.pathname + ' got no answer in 20 s.')), 20000);
  addEventListener('${type}', ({ timeStamp }) => {
    const look = () => ${condition}
      ? scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' })
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true });
})`;
