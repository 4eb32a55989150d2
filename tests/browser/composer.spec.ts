import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { picture } from '../support/pictures.ts';
import { atBothWidths, button, expect, expectSoundScreen, test } from './fixtures.ts';

const textBox = (page: Page, name = 'Text') => page.getByRole('textbox', { name, exact: true });
const preview = (page: Page, network: string) => page.getByRole('article', { name: `Preview on ${network}` });
const deliveryOn = (post, network: string) => post.deliveries.find((one) => one.network === network);

test('writes once, fits it to three networks and sends it', async ({ page, user, sandbox }) => {
  for (const platform of ['Facebook', 'Instagram', 'X']) await user.connect(platform);
  const textAt = (width: number) => `Fresh honey, lot ${width}. Order at https://example.com/honey`;
  const buffer = await picture(3000, 1000).jpeg().toBuffer();
  const ids = new Map<number, string>();

  await atBothWidths(page, async (width) => {
    const slot = await user.call('GET /api/slots/next');
    const text = textAt(width);
    await page.goto('/compose');
    await page.getByRole('checkbox', { name: /on Instagram$/ }).check();
    await textBox(page).fill(text);
    await button(page, 'Schedule').click();
    await expect(page.getByLabel('Checks')).toContainText('Instagram needs an image.');
    await expect(page.getByLabel('Checks')).toBeFocused();

    if (width === 360) {
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'wide.jpg', mimeType: 'image/jpeg', buffer });
    } else {
      await button(page, 'Gallery').click();
      await button(page, 'wide.jpg').click();
      await button(page, 'Done').click();
    }
    await button(page, 'Alt text and order of wide.jpg').click();
    await textBox(page, 'Alt text').fill(`A row of ${width} jars`);
    await button(page, 'Save').click();
    await page.getByLabel('Add UTM tags').check();
    await page.getByLabel('Campaign name').fill('New Harvest');

    await button(page, 'Borders or crop').click();
    await expect(page.getByText('1080 × 566')).toBeVisible();
    const shown = preview(page, 'Instagram').getByAltText(`A row of ${width} jars`);
    await expect(shown).toHaveCSS('object-fit', 'contain');
    await page.getByRole('radio', { name: 'Crop' }).check();
    await expect(shown).toHaveCSS('object-fit', 'cover');
    const box = await shown.boundingBox();
    expect(box.width / box.height).toBeCloseTo(1080 / 566, 1);
    await page.getByLabel('First comment').fill('#Asali');

    await button(page, /^Edit for .* on X$/).click();
    await textBox(page, 'Text for X').fill(`Asali <b>mpya</b> ${width}`);
    await button(page, 'Continue in a thread').click();
    await textBox(page, 'Part 2').fill(`KES ${width} a jar`);
    await expect(preview(page, 'X')).toContainText(`Asali <b>mpya</b> ${width}`);
    await expect(preview(page, 'X')).toContainText(`KES ${width} a jar`);
    if (width === 360) await expectSoundScreen(page, 'composer');

    await page.reload();
    await button(page, 'Schedule').click();
    await expect(page.getByText('Post scheduled.')).toBeVisible();
    await expect(textBox(page)).toHaveValue('');
    const post = (await user.posts()).find(({ postText }) => postText === text);
    ids.set(width, post.id);
    expect(post.scheduledTime).toBe(slot.scheduledTime);

    // Reopened, the tags are a setting again, and not part of the text.
    await page.goto(`/compose?post=${post.id}`);
    await expect(textBox(page)).toHaveValue(text);
    await expect(page.getByLabel('Campaign name')).toHaveValue('new-harvest');
    await page.getByRole('radio', { name: 'Now' }).check();
    await button(page, 'Post now').click();
    await expect(page).toHaveURL('/post-scheduler');
  });

  for (const [width, id] of ids) {
    await expect.poll(async () => (await user.post(id)).status, { timeout: 30_000 }).toBe('published');
    const text = textAt(width);
    const tagged = `${text}?utm_source=facebook&utm_medium=social&utm_campaign=new-harvest`;
    expect(await sandbox.copiesOf(tagged)).toMatchObject([{ network: 'facebook' }]);
    expect(await sandbox.copiesOf(`KES ${width} a jar`)).toMatchObject([{ network: 'x' }]);
    const [onInstagram, ...doubles] = await sandbox.copiesOf(text);
    expect(onInstagram.network).toBe('instagram');
    expect(doubles).toEqual([]);
    const sent = await (await user.request(onInstagram.media[0].url)).arrayBuffer();
    expect(await sharp(sent).metadata()).toMatchObject({ width: 1080, height: 566 });
    expect(deliveryOn(await user.post(id), 'instagram').options).toEqual({
      fit: 'crop',
      firstComment: '#Asali',
    });
  }
});

test('counts as the server does, and cuts no emoji in two', async ({ page, user }) => {
  await user.connect('X');
  await page.goto('/compose');
  const link = `https://example.com/${'a'.repeat(100)}`;
  for (const fits of [`${'a'.repeat(256)} ${link}`, `${'a'.repeat(276)}🇰🇪👍🏾`]) {
    await textBox(page).fill(fits);
    await expect(page.getByRole('list', { name: 'Length' })).toHaveText('X: 280 / 280');
    await expect(page.getByLabel('Checks')).toBeEmpty();
    await textBox(page).fill(`a${fits}`);
    const refusal = await user.attempt('POST /api/save-post', { body: { platform: 'X', text: `a${fits}` } });
    expect(refusal.body.message).toContain('281');
    await expect(page.getByLabel('Checks')).toContainText(refusal.body.message);
  }
  await button(page, 'Cut to fit X').click();
  await expect(textBox(page)).toHaveValue(`${'a'.repeat(277)}…`);
  await button(page, 'Schedule').click();
  await expect(page.getByText('Post scheduled.')).toBeVisible();
});

test('shows no count, and holds a save, until it can count', async ({ page, user }) => {
  await user.connect('X');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/parsers-*.js', (route) => released.then(() => route.continue()));
  await page.goto('/compose');
  const length = page.getByRole('list', { name: 'Length' });
  await expect(length).toHaveText('X: 0 / 280');
  await textBox(page).fill(`${'a'.repeat(270)} x.co`);
  await expect(length).toHaveText('X: … / 280');
  await button(page, 'Schedule').click();
  await expect(button(page, 'Schedule')).toBeDisabled();
  release();
  await expect(length).toHaveText('X: 294 / 280');
  await expect(page.getByText('Mend what is marked above first')).toBeVisible();
});

test('saves a post that it could not get the code to count', async ({ page, user }) => {
  await user.connect('X');
  await page.route('**/assets/parsers-*.js', (route) => route.abort());
  await page.goto('/compose');
  await textBox(page).fill('Fresh honey at example.com');
  await expect(page.getByLabel('Checks')).toContainText('It is checked when it is saved.');
  await button(page, 'Schedule').click();
  await expect(page.getByText('Post scheduled.')).toBeVisible();
});

test.describe('in a browser far from the workspace', () => {
  test.use({ timezoneId: 'Asia/Kolkata' });

  test('keeps a picked time through two edits, and notices an edit made elsewhere', async ({
    page,
    user,
  }) => {
    await user.connect('Facebook');
    const year = new Date().getFullYear() + 2;
    const time = page.getByLabel('Date and time (Nairobi time)');
    await page.goto(`/compose?text=Market+day&at=${year}-01-04T09:00:00+03:00`);
    await expect(time).toHaveValue(`${year}-01-04T09:00`);
    await expect(page).toHaveURL('/compose');
    await time.fill(`${year}-01-05T14:55`);
    await textBox(page).press('Control+Enter');
    await expect(page.getByRole('status')).toContainText('14:55 EAT');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('link', { name: 'See it in the Scheduler' })).toBeFocused();

    const [{ id }] = await user.posts();
    await atBothWidths(page, async (width) => {
      const text = `Market day, edited at ${width} px`;
      await page.goto(`/compose?post=${id}`);
      await expect(time).toHaveValue(`${year}-01-05T14:55`);
      await textBox(page).fill(text);
      if (width === 1280) {
        await user.call('PUT /api/posts/:id', { params: { id }, body: { version: 2, text: "A teammate's" } });
        await button(page, 'Save changes').click();
        await expect(page.getByText("It now reads: “A teammate's”")).toBeVisible();
        await button(page, 'Keep mine').click();
      }
      await button(page, 'Save changes').click();
      await expect(page.getByRole('table')).toContainText('14:55 EAT');
      expect(await user.posts()).toMatchObject([
        { postText: text, scheduledTime: `${year}-01-05T11:55:00.000Z` },
      ]);
    });
  });
});

test('keeps a draft with no account, with saved hashtags and a shorter text', async ({ page, user }) => {
  await page.goto('/compose');
  await textBox(page).fill('Not finished yet');
  await atBothWidths(page, async (width) => {
    await page.goto(
      `/compose?text=Raw honey is KES ${width}. We are so very glad to tell all of you about it.`,
    );
    await button(page, 'Rewrite').click();
    await expect(button(page, 'In Kiswahili')).toBeDisabled();
    await button(page, 'Shorter').click();
    await button(page, 'Use this').click();

    await button(page, 'Hashtags').click();
    if (width === 360) {
      await page.getByLabel('Name of the set').fill('Everyday');
      await page.getByLabel('Its hashtags').fill('asali, made in kenya');
      await button(page, 'Save set').click();
    }
    await button(page, /^Everyday/).click();
    const text = `Raw honey is KES ${width}.\n\n#asali #MadeInKenya`;
    await expect(textBox(page)).toHaveValue(text);

    await page.getByRole('radio', { name: 'Instagram' }).check();
    await button(page, 'Save draft').click();
    await expect(page.getByText('Kept as a draft. Connect Instagram to schedule it.')).toBeVisible();
    expect(await user.posts()).toContainEqual(expect.objectContaining({ postText: text, status: 'draft' }));
    await button(page, 'Continue').click();
    await expect(textBox(page)).toHaveValue('Not finished yet');
  });
});

test('focuses the notice of a save, but not when emptying the text brings it back', async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  await page.goto('/compose?text=Market+day');
  await expect(page.getByText('Your next free posting slot')).toBeVisible();
  await textBox(page).press('Control+Enter');
  const notice = page.getByRole('status');
  await expect(notice).toContainText('Post scheduled.');
  await expect(notice.locator('..')).toBeFocused();

  await textBox(page).fill('A');
  await expect(notice).toBeHidden();
  await page.keyboard.press('Backspace');
  await expect(notice).toBeVisible();
  await expect(textBox(page)).toBeFocused();
});
