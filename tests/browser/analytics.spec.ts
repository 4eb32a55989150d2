import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addDays } from '../../src/domain/time/dates.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { openDatabase } from '../../src/server/infra/db/database.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newUser } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { runChapisha } from '../support/process.ts';
import { addResults, noisyLikes } from '../support/results.ts';
import { atBothWidths, expect, expectSoundScreen, logIn, navigate, test } from './fixtures.ts';

test('tells a new user what to do, and labels its advice as general', async ({ page, user }) => {
  await page.goto('/dashboard');
  const advice = page.getByRole('region', { name: 'Recommendations' });
  await expect(page.getByRole('region', { name: 'Top Performing Post' })).toBeVisible();
  await expect(advice).toHaveCount(0);

  await page.getByRole('link', { name: 'See recommendations' }).click();
  await expect(advice).toContainText('Too few posts to tell what works for you: 0 of the 20');
  await expect(page.getByRole('link', { name: 'Connect an account' })).toBeVisible();
  await expect(advice.getByRole('listitem').filter({ hasText: 'Try posting at 19:00' })).toContainText(
    'General advice',
  );

  await user.call('POST /api/billing/end-trial');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Totals' })).toContainText(
    /Views\s*not available\s*No comparison/,
  );
  await expect(page.getByRole('link', { name: 'Upgrade to Creator' })).toBeVisible();
  await expect(page.getByLabel('Period')).toBeHidden();
  await expectSoundScreen(page, 'analytics-week');
});

test('reads, sorts, exports and acts on results at both widths', async ({ page }) => {
  await withResults(page, async () => {
    const card = (name: string) => page.getByRole('region', { name, exact: true });
    const firstPost = card('Posts').getByRole('rowheader').first();
    await expect(card('Over time').locator('.recharts-bar')).toHaveCount(2);
    await expect(firstPost).toBeVisible();
    await expect(card('What sold')).toContainText('1 sale, as you recorded themKES 7,500');
    await card('What sold').getByLabel('Network').check();
    await expect(card('What sold').getByRole('listitem').first()).toContainText('Facebook1 saleKES 7,500');
    await expectSoundScreen(page, 'analytics');

    await atBothWidths(page, async (width) => {
      await page.getByLabel('Period', { exact: true }).selectOption('Choose dates');
      await page.getByLabel('From', { exact: true }).fill('2020-03-16');
      await page.getByLabel('To', { exact: true }).fill('2020-03-15');
      await page.getByRole('button', { name: 'Show', exact: true }).click();
      await expect(page.getByRole('alert')).toHaveText('The first day must not be after the last.');
      await page.getByLabel('From', { exact: true }).fill('2020-03-09');
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(/from=2020-03-09&to=2020-03-15/);
      await expect(card('Totals')).toContainText(/Likes150Down 25%Comments0No changeShares10No comparison/);
      await expect(card('By weekday and hour').getByRole('row', { name: '19:00' })).toContainText(
        '110, from 1 post',
      );

      await expect(card('What sold')).toContainText('No taps, questions or sales on these days.');
      await expect(firstPost).toContainText('Most liked');
      if (width === 360) await card('Posts').getByLabel('Sort by').selectOption('Views');
      else await card('Posts').getByRole('button', { name: 'Views' }).click();
      await expect(firstPost).toContainText('Most seen');

      const [label, start] = width === 360 ? ['PDF report', '%PDF'] : ['Export CSV', '\uFEFFPublished'];
      await page.getByRole('link', { name: 'Reports', exact: true }).click();
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: label }).click();
      expect((await download).suggestedFilename()).toMatch(/^\w[\w-]+-results-2020-03-09-to-2020-03-15\./);
      expect((await readFile(await (await download).path(), 'utf8')).slice(0, start.length)).toBe(start);
      await page.getByLabel('Your comments').fill('A good week, and more to come. '.repeat(9));
      await page.getByRole('button', { name: 'Make a link' }).click();
      const link = await page.getByLabel('Report link', { exact: true }).inputValue();
      await page.getByRole('button', { name: 'Done' }).click();
      if (width === 360) {
        await expectSoundScreen(page, 'reports');
        await page.goto(link);
        await expect(card('Totals')).toContainText('Likes150Down 25%');
        await expectSoundScreen(page, 'client-report');
        await page.goBack();
      }
      await page.getByRole('main').getByRole('link', { name: 'Results', exact: true }).click();
      await page.getByLabel('Period', { exact: true }).selectOption('Last 30 days');

      await expect(card('Recommendations')).toContainText('Post at 15:00');
      await card('Recommendations')
        .getByRole('button', { name: /^Show \d more/ })
        .click();
      if (width === 360) {
        await card('Recommendations').getByRole('link', { name: 'Rewrite it' }).click();
        await expect(page.getByRole('textbox').first()).toHaveValue(/^Jar \d+ of our acacia honey/);
        await page.goBack();
      } else {
        await card('Recommendations').getByRole('link', { name: 'Generate more' }).click();
        await expect(page.getByLabel('Post Type')).toHaveValue('informational');
      }
    });

    await page.setViewportSize({ width: 360, height: 800 });
    await navigate(page, 'Dashboard');
    await card('Top Performing Post').getByRole('button', { name: 'Post again' }).click();
    await expect(page.getByText('Scheduled again.')).toBeVisible();
    await page.keyboard.press('Escape');
    await navigate(page, 'Analytics');
    await card('Posts')
      .getByRole('button', { name: /^Post again/ })
      .first()
      .click();
    await expect(page.getByText('It is already waiting to go out again.')).toBeVisible();
  });
});

/** Opens the analytics of a user with a past, which is written into the database between two runs of the server. */
async function withResults(page: Page, work: () => Promise<void>) {
  const install = await newInstall(process.env.BLANK_DATA_DIR);
  const { origin } = install;
  let server = runChapisha(['serve', '--no-worker'], install.env);
  try {
    await server.started();
    const user = await newUser(origin);
    for (const platform of ['Facebook', 'X']) await user.connect(platform);
    const { channels } = await user.call('GET /api/platforms');
    await user.call('POST /api/sales', { body: { channelId: channels[0].id, amount: 7500 } });
    await server.stop();

    const { db, stop } = await openDatabase(readConfig(install.env), createLog('error'));
    await addResults(db, channels[0].id, recentPosts());
    await addResults(db, channels[1].id, [
      { at: '2020-03-03T16:00Z', likes: 200, comments: 0 },
      { at: '2020-03-10T16:00Z', text: 'Most liked', likes: 100, comments: 0, shares: 10, views: 900 },
      { at: '2020-03-11T05:00Z', text: 'Most seen', likes: 50, comments: 0, views: 4000 },
    ]);
    await stop();

    server = runChapisha(['serve', '--no-worker'], install.env);
    await server.started();
    await logIn(page, origin, user);
    await page.goto(`${origin}/analytics`);
    await work();
    await page.goto('about:blank');
  } finally {
    await server.stop();
    await install.remove();
  }
}

/** A post a day, of which the informational ones, at 15:00, do best. */
function recentPosts() {
  const noisy = noisyLikes(2);
  return Array.from({ length: 90 }, (_, post) => {
    const hour = ['08', '13', '15', '19', '21'][post % 5];
    const likes = noisy(hour === '15' ? 120 : 30);
    const at = `${addDays(new Date().toISOString().slice(0, 10), -3 - post)}T${hour}:00+03:00`;
    const text = `Jar ${post} of our acacia honey is ready, straight from Baringo.`;
    return {
      at,
      text,
      likes,
      type: hour === '15' ? 'informational' : 'promotional',
      comments: post % 7,
      views: 500 + noisy(600),
      format: ['text', 'image', 'video'][post % 3],
    };
  });
}
