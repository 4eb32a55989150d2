import { button, expect, expectSoundScreen, test } from './fixtures.ts';

test('a question is answered with one tap, and another is edited and answered privately', async ({
  page,
  user,
  sandbox,
}) => {
  await user.connect('Facebook', 'new');
  await user.call('PUT /api/brand', { body: { name: 'Tamu Cakes', place: 'Moi Avenue' } });
  await user.call('POST /api/products', { body: { name: 'Fruit cake', price: '2500' } });
  const [{ handle: account }] = await user.channels();
  const { id: postId } = await sandbox.send('post', { network: 'facebook', account, text: 'Fruit cake!' });
  for (const text of ['bei?', 'where are you <b>located</b>?'])
    await sandbox.send('comment', { postId, text });

  await page.goto('/inbox');
  await button(page, 'Check now').click();
  const card = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await expect(card('bei?')).toContainText('Bei ya Fruit cake ni KES 2,500.');
  await expectSoundScreen(page, 'inbox');
  await card('bei?').getByRole('button', { name: 'Send' }).dblclick();
  await expect(card('bei?').getByRole('button', { name: 'I sold one' })).toBeVisible();

  await card('<b>located</b>').getByRole('button', { name: 'Edit' }).click();
  const sheet = page.getByRole('dialog', { name: 'Conversation' });
  await expect(sheet.getByLabel('Your reply')).toHaveValue(/Moi Avenue/);
  await sheet.getByText('Privately').click();
  await sheet.getByLabel('Your reply').fill('Second floor, stall 4.');
  await page.reload();
  await expect(sheet.getByLabel('Your reply')).toHaveValue('Second floor, stall 4.');
  await sheet.getByRole('button', { name: 'Send' }).click();
  await expect(sheet.getByRole('log')).toContainText('Second floor, stall 4.');
  await expect
    .poll(async () => (await sandbox.send('replies')).filter(({ text }) => /Fruit cake|stall 4/.test(text)))
    .toMatchObject([{ private: false }, { private: true }]);
});
