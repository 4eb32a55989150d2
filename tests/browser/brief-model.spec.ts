import { createServer } from 'node:http';
import { newUser } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { withChapisha } from '../support/process.ts';
import { button, expect, expectSoundScreen, gate, logIn, test } from './fixtures.ts';

test('a model is warmed, names a photo and is waited for, and templates take over when it fails', async ({
  page,
}) => {
  const answer = gate();
  const model = createServer((_request, response) => {
    void answer.released.then(() => response.writeHead(503).end());
  });
  await new Promise((resolve) => model.listen(0, '127.0.0.1', resolve));
  const settings = { AI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`, AI_MODEL: 'slow' };

  await withChapisha({ settings }, async (origin) => {
    const user = await newUser(origin);
    await user.connect('Facebook');
    await logIn(page, origin, user);
    const site = await user.call('GET /api/site');
    await page.route('**/api/site', (route) => route.fulfill({ json: { ...site, seesPhotos: true } }));
    await page.route('**/api/products/suggest', (route) =>
      route.fulfill({ json: { name: 'Acacia honey', altText: 'A jar of honey' } }),
    );
    const warmings = [];
    page.on('request', (request) => request.url().endsWith('/api/writer/warm') && warmings.push(request));

    await page.goto(`${origin}/ai-post-creation`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'jar.jpg', mimeType: 'image/jpeg', buffer: await photo() });
    await button(page, 'Acacia honey').click();
    await expect(page.getByLabel('Name of photo 1')).toHaveValue('Acacia honey');
    await page.getByLabel('Price of photo 1').fill('850');
    await page.getByLabel('Post Instructions').fill('Free delivery in Nairobi this week');
    await expect(page.getByText('Posts come from templates')).toBeHidden();
    await button(page, 'Generate Posts').click();

    await expect(page.getByText('Reading your request...')).toBeVisible();
    expect(warmings).toHaveLength(1);
    await expectSoundScreen(page, 'review-reading');
    answer.release();
    await expect(page.getByText('The AI model is not answering.')).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole('main')).not.toContainText(/AI_[A-Z]/);
    await expectSoundScreen(page, 'review-outage');
    await button(page, 'Use templates').click();
    await expect(page.getByLabel('Facebook text').first()).toHaveValue(/KES 850/);
    await page.goto('about:blank');
  }).finally(() => model.close().closeAllConnections());
});
