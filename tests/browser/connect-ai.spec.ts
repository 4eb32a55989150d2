import { newUser } from '../support/client.ts';
import { startHub } from '../support/fake-hub.ts';
import { withChapisha } from '../support/process.ts';
import { button, expect, expectSoundScreen, logIn, test } from './fixtures.ts';

test('the first account connects an AI in each of the three ways', async ({ page }) => {
  test.slow();
  const hub = await startHub();
  const settings = { FIRST_OPERATOR: 'on', AI_HUB_URL: hub.origin };
  await withChapisha({ settings }, async (origin) => {
    const inUse = page.getByRole('region', { name: 'AI in use' });
    await logIn(page, origin, await newUser(origin));
    await page.goto(`${origin}/admin?tab=ai`);
    await expect(page.getByText('No AI connected')).toBeVisible();
    await expectSoundScreen(page, 'ai-none');

    hub.steps = ['hold', 'refuse'];
    const model = page.getByRole('listitem').filter({ hasText: 'SmolLM3 3B' });
    await model.getByRole('button', { name: 'Download and use' }).click();
    await expect(model).toContainText('50%');
    hub.drop();
    await expect(model.getByRole('alert')).toContainText('The download broke off');
    await expectSoundScreen(page, 'ai-download-stopped');
    await button(page, 'Resume').click();
    await expect(model).toContainText('In use');
    await button(page, 'Test').click();
    await expect(inUse.getByLabel('Sample post')).toContainText(/Karibu.*Cost: Free/, { timeout: 30_000 });

    await page.getByLabel('Ollama', { exact: true }).click();
    await page.getByLabel('Address').fill(`${origin}/sandbox/ai/ollama`);
    await button(page, 'Show models').click();
    await expect(page.getByRole('alert')).toContainText('ends in /v1');
    await page.getByLabel('Address').fill(`${origin}/sandbox/ai/ollama/v1`);
    await page.reload();
    await button(page, 'Show models').click();
    await page.getByLabel('Model', { exact: true }).selectOption('gemma4:latest');
    await button(page, 'Connect').click();
    await expect(inUse).toContainText('gemma4:latest');
    await expectSoundScreen(page, 'ai-ollama');

    await page.getByLabel('A key').click();
    await page.getByLabel('Key', { exact: true }).fill('sandbox-hush');
    await button(page, 'Show models').click();
    await page.getByLabel('Model', { exact: true }).selectOption('gpt-5.4-mini');
    await button(page, 'Test first').click();
    await expect(page.getByLabel('Sample post')).toContainText(/Simulated answer.*Cost: About \$0\.00/);
    await button(page, 'Connect').click();
    await expect(inUse).toContainText('OpenAI · key stored');
    await expect(page.getByLabel('Key', { exact: true })).toHaveValue('');
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('hush');
    await expectSoundScreen(page, 'ai-key');

    await button(page, 'Disconnect').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click();
    await expect(page.getByText('No AI connected')).toBeVisible();
  }).finally(hub.stop);
});

test('shows what the environment chose, and offers only its download', async ({ page }) => {
  await withChapisha({ settings: { FIRST_OPERATOR: 'on', AI_PROVIDER: 'local' } }, async (origin) => {
    await logIn(page, origin, await newUser(origin));
    await page.goto(`${origin}/admin?tab=ai`);
    await button(page, 'Test').click();
    await expect(page.getByRole('alert')).toContainText('has not been downloaded yet');
    await expect(page.getByRole('main').getByRole('button')).toHaveText(['Test', 'Download']);
    await expectSoundScreen(page, 'ai-environment');
  });
});
