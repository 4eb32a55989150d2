import { MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { toWallClock } from '../../src/domain/time/wall-clock.ts';
import { sandboxControls } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { withChapisha } from '../support/process.ts';
import { collectErrors, expect, navigate, register, test } from './fixtures.ts';

test('from one sentence to a post on three networks, on a phone over plain HTTP', async ({ browser }) => {
  test.setTimeout(5 * MINUTE);
  await withChapisha({ settings: { HOST: '0.0.0.0' } }, async (origin) => {
    const phoneOptions = {
      baseURL: origin.replace('127.0.0.1', 'phone.test'),
      viewport: { width: 360, height: 740 },
      reducedMotion: 'no-preference' as const,
    };
    const phone = await browser.newContext(phoneOptions);
    const page = await phone.newPage();
    const errors = collectErrors(page);

    await page.goto('/register');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await register(page, { Username: 'owner', Email: 'owner@example.com' });

    for (const names of [['Facebook', 'Instagram'], ['X (Twitter)']]) {
      await page.getByTitle(`Click to connect ${names[0]}`).click();
      await page.getByRole('button', { name: 'Allow' }).click();
      for (const name of names) await expect(page.getByText(`${name} connected successfully!`)).toBeVisible();
      await expect(page).toHaveURL('/manageplatforms');
    }

    await navigate(page, 'AI Post Creation');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'honey.jpg', mimeType: 'image/jpeg', buffer: await photo() });
    await page
      .getByLabel('Post Instructions')
      .fill('Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week');
    await page.getByRole('radio', { name: 'One post' }).check();
    await page.getByRole('button', { name: 'Generate Posts' }).click();

    const card = page.getByRole('article');
    const texts = [];
    for (const name of ['Facebook', 'Instagram', 'X (Twitter)']) {
      await card.getByRole('button', { name: `${name} wording` }).click();
      texts.push(await card.getByLabel(`${name} text`).inputValue());
    }
    const due = new Date((Math.ceil(Date.now() / SECOND) + 8) * SECOND);
    const seconds = due.getUTCSeconds() > 0 ? due.toISOString().slice(16, 19) : '';
    // With seconds allowed in the field, the test need not wait for a whole minute.
    await card.getByLabel('Goes out').evaluate((field) => field.setAttribute('step', '1'));
    await card.getByLabel('Goes out').fill(toWallClock(due, 'Africa/Nairobi') + seconds);
    await card.getByRole('button', { name: 'Save & Schedule' }).click();
    await expect(card.getByText('Scheduled', { exact: true })).toBeVisible();
    const storageState = await phone.storageState();
    await phone.close();

    const feeds = () => sandboxControls(origin).send('posts');
    await expect.poll(feeds, { timeout: 2 * MINUTE }).toHaveLength(3);
    const later = await (await browser.newContext({ ...phoneOptions, storageState })).newPage();
    await later.goto('/post-scheduler');
    await expect(later.getByRole('table').getByText('Posted', { exact: true })).toHaveCount(1);

    const published = await feeds();
    expect(published.map(({ network }) => network).toSorted()).toEqual(['facebook', 'instagram', 'x']);
    for (const { text, media, publishedAt } of published) {
      expect(texts).toContain(text);
      expect(text).toContain('KES 850');
      expect(media).toHaveLength(1);
      expect(Date.parse(publishedAt)).toBeGreaterThanOrEqual(due.getTime());
    }
    const links = await later
      .getByRole('link', { name: /^View on/ })
      .evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toHaveLength(3);
    for (const link of links) {
      await later.goto(link);
      await expect(later.getByText('KES 850 for 500g')).toBeVisible();
    }
    expect(errors).toEqual([]);
    await later.context().close();
  });
});
