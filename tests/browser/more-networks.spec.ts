import { photo } from '../support/pictures.ts';
import { sampleCredentials } from '../support/real-accounts.ts';
import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a real Telegram channel is connected step by step, and gets a post', async ({
  page,
  user,
  sandbox,
}) => {
  const { token, chat } = await sampleCredentials(user, 'Telegram');
  await page.goto('/manageplatforms');
  await page.getByRole('button', { name: 'Telegram Connect' }).click();
  await expectSoundScreen(page, 'platforms-kinds');
  await page.getByRole('button', { name: /My real account/ }).click();
  await page.getByLabel('Bot token').fill(token);
  await page.getByLabel('Link of the channel or group').fill(`t.me/${chat.slice(1)}`);
  await expectSoundScreen(page, 'telegram-guide');
  await button(page, 'Connect').click();
  await expect(page.getByText('Telegram connected successfully!')).toBeVisible();

  await button(page, 'Add another account').click();
  await page.getByRole('button', { name: /A simulated account/ }).click();
  await expect(page.getByRole('region', { name: 'Telegram' }).getByRole('listitem')).toHaveText([
    /Real/,
    /Sandbox/,
  ]);
  await expect(page.getByRole('main').getByRole('region').first()).toHaveAccessibleName('Telegram');
  await expectSoundScreen(page, 'platforms-real');

  await page.goto('/analytics');
  await expect(page.getByLabel('Account', { exact: true }).getByRole('option')).toHaveText([
    'Real accounts',
    /^Telegram: [^(]+$/,
    /\(sandbox\)$/,
  ]);

  const [real] = await user.channels();
  await page.goto(`/compose?account=${real.id}`);
  await expect(page.getByRole('group', { name: 'Post to' })).toContainText('Real account');
  const text = `Habari ${real.handle}`;
  await page.getByRole('textbox').first().fill(text);
  await page.getByText('Now', { exact: true }).click();
  await button(page, 'Post now').click();
  await expect.poll(() => sandbox.copiesOf(text)).toMatchObject([{ account: real.handle }]);
});

test('each of the four has its own count, preview and settings', async ({ page, user }) => {
  const names = ['Telegram', 'Bluesky', 'LinkedIn', 'Threads'];
  for (const name of names) await user.connect(name);
  const { id } = await user.save({
    channelIds: (await user.channels()).map((channel) => channel.id),
    text: 'Asali mpya (1 kg) 🍯 #Asali https://example.com/asali',
    media: [(await user.upload('a.jpg', await photo())).id],
    options: { firstComment: 'Karibu', thread: ['Jars are KES 500'] },
    draft: true,
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`/compose?post=${id}`);
  await expect(page.getByRole('list', { name: 'Length' }).getByRole('listitem')).toHaveText([
    /53 \/ 1,024/,
    /52 \/ 300/,
    /55 \/ 3,000/,
    /55 \/ 500/,
  ]);
  for (const name of names) {
    await page.getByRole('button', { name: new RegExp(`^Edit .* on ${name}$`) }).click();
    await expect(page.getByRole('article', { name: `Preview on ${name}` })).toContainText('Karibu');
    await expect(page.getByRole('textbox', { name: 'First comment' })).toHaveValue('Karibu');
    if (process.env.SCREENSHOTS || name === 'Threads') await expectSoundScreen(page, `composer-${name}`);
  }
});
