import { expect, expectSoundScreen, test } from './fixtures.ts';

const year = new Date().getFullYear() + 1;
const csv = (text: string) => ({ name: 'January.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const FILE = csv(
  `Text;Tags;Posting Time\nNew jars are in <b>today</b>;Sale;05/02/${year} 09:00\nLast year's news;;01/01/2020 09:00\nMarket day is Saturday;;\n`,
);

for (const width of [360, 1280]) {
  test(`at ${width} px: asks about dates, imports once, and undoes`, async ({ page, user }) => {
    await user.connect('Facebook');
    await page.setViewportSize({ width, height: 800 });
    await page.goto('/calendar');
    await page.getByRole('link', { name: 'Import', exact: true }).click();
    await page.getByLabel('Choose a file').setInputFiles(csv('Name,Price\nHoney,500'));
    await expect(page.getByRole('alert')).toContainText('No column of posts was found');

    await page.getByLabel('Change file').setInputFiles(FILE);
    await expect(page.getByRole('button', { name: 'Import 1 post' })).toBeDisabled();
    await page.getByRole('radio', { name: '5 February' }).check();
    await expect(page.getByRole('list', { name: 'Rows' }).getByRole('listitem')).toContainText([
      `5 Feb ${year}, 09:00 EAT`,
      'Its time has passed.',
      'takes a free posting slot',
    ]);
    if (width === 360) await expectSoundScreen(page, 'import-preview');
    expect(await user.posts()).toEqual([]);

    await page.getByRole('button', { name: 'Import 2 posts' }).click();
    await expect(page.getByRole('list', { name: 'Latest imports' })).toContainText('2 of 2 posts saved');
    if (width === 360) await expectSoundScreen(page, 'import-done');
    await page.getByRole('button', { name: /undo$/i }).click();
    await page.getByRole('button', { name: 'Undo import' }).click();
    await expect(page.getByText('Import undone: 2 posts cancelled.')).toBeVisible();
  });
}
