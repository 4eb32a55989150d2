import { atBothWidths, button, expect, expectSoundScreen, test } from './fixtures.ts';

const year = new Date().getFullYear() + 1;
const csv = (text: string) => ({ name: 'January.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const FILE = csv(
  `Text;Tags;Posting Time\nNew jars are in <b>today</b>;Sale;05/02/${year} 09:00\nLast year's news;;01/01/2020 09:00\nMarket day is Saturday;;\n`,
);

test('asks about dates, imports a file once, and undoes', async ({ page, user }) => {
  await user.connect('Facebook');
  const rows = page.getByRole('list', { name: 'Rows' }).getByRole('listitem');

  await page.goto('/post-scheduler');
  await page.getByRole('link', { name: 'Import a spreadsheet' }).click();
  await expect(page).toHaveURL('/import');

  await atBothWidths(page, async (width) => {
    await page.goto('/import');
    await page
      .getByLabel('Choose a file')
      .setInputFiles(csv(`Wording,Go live at,Owner\nNew jars are in,${year}-03-01 11:23,Amina`));
    await expect(page.getByLabel('Go live at')).toHaveValue('date');
    await expect(button(page, 'Import 1 post')).toBeDisabled();
    await expectSoundScreen(page, 'import-columns');
    await button(page, 'That is right').click();
    await expect(button(page, 'Import 1 post')).toBeEnabled();
    await expect(rows).toContainText([`1 Mar ${year}, 11:23 EAT`]);

    await page.getByLabel('Change file').setInputFiles(FILE);
    await expect(button(page, 'Import 1 post')).toBeDisabled();
    await page.getByRole('radio', { name: '5 February' }).check();
    await expect(rows).toContainText([
      `5 Feb ${year}, 09:00 EAT`,
      'Its time has passed.',
      'takes a free posting slot',
    ]);
    if (width === 360) await expectSoundScreen(page, 'import-preview');
    expect((await user.posts()).filter(({ status }) => status !== 'cancelled')).toEqual([]);

    await button(page, 'Import 2 posts').click();
    const latest = page.getByRole('list', { name: 'Latest imports' }).getByRole('listitem').first();
    await expect(latest).toContainText(/Done2 of 2 posts saved/);
    if (width === 360) await expectSoundScreen(page, 'import-done');
    else {
      await page.getByLabel('Choose a file').setInputFiles(FILE);
      await page.getByRole('radio', { name: '5 February' }).check();
      await expect(rows).toContainText(['Already imported.', 'Its time has passed.', 'Already imported.']);
      await expect(button(page, 'Import 0 posts')).toBeDisabled();
      await page.getByRole('link', { name: 'By hand' }).click();
      await page.getByRole('link', { name: 'Import', exact: true }).click();
    }
    await button(page, 'Undo').click();
    await button(page, 'Undo import').click();
    await expect(page.getByText('Import undone: 2 posts cancelled.')).toBeVisible();
  });
});
