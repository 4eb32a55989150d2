import { collectErrors, expect, expectSoundScreen, navigate, register, test } from './fixtures.ts';

test('two tabs hold two clients, and a teammate joins by link and is removed', async ({
  page,
  user,
  browser,
}) => {
  const { current: workspace } = await user.call('GET /api/workspaces');
  await page.goto('/ai-post-creation');
  await page.getByLabel('Post Instructions').fill('Honey for the first client');
  const tab = await page.context().newPage();
  await tab.goto('/workspaces');
  await tab.getByRole('button', { name: 'New workspace' }).click();
  await tab.getByLabel('Client or brand').fill('Test Salon');
  await tab.getByRole('button', { name: 'Create' }).click();
  await expect(tab.getByLabel('Workspace: Test Salon')).toBeVisible();
  await navigate(tab, 'AI Post Creation');
  await expect(tab.getByLabel('Post Instructions')).toHaveValue('');
  await tab.close();

  await page.reload();
  await expect(page.getByLabel('Post Instructions')).toHaveValue('Honey for the first client');
  await page.getByLabel('Workspace: Test Apiary').click();
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);
  await expectSoundScreen(page, 'workspaces');

  await navigate(page, 'Team');
  await page.getByRole('button', { name: 'Invite a teammate' }).click();
  await page.getByRole('button', { name: 'Invite', exact: true }).click();
  const url = await page.getByLabel('Invitation link').inputValue();
  await expectSoundScreen(page, 'team-invite');

  const guest = await (await browser.newContext()).newPage();
  const errors = collectErrors(guest);
  await guest.goto(url);
  await expect(guest.getByRole('heading', { name: 'Join Test Apiary' })).toBeVisible();
  await guest.getByRole('link', { name: 'Create an account' }).click();
  // The invitation must outlast a change of mind between the two forms.
  for (const name of ['Login', 'Register']) await guest.getByRole('main').getByRole('link', { name }).click();
  await register(guest, { 'Full Name': 'Test Editor', Username: 'joiner', Email: 'joiner@example.com' });
  await guest.getByRole('button', { name: 'Join workspace' }).click();
  await expect(guest.getByLabel('Workspace: Test Apiary')).toContainText('Editor');
  expect(errors).toEqual([]);

  await page.reload();
  await expect(page.getByText('Editor · joiner@example.com')).toBeVisible();
  await expectSoundScreen(page, 'team');
  const [, editor] = (await user.call('GET /api/team', { query: { workspace } })).members;
  await guest.goto(new URL('/post-scheduler', url).href);
  await expect(guest.getByRole('button', { name: 'Pause all' })).toBeVisible();
  await user.call('PUT /api/team/members/:id', {
    params: editor,
    query: { workspace },
    body: { role: 'viewer' },
  });
  await guest.reload();
  await expect(guest.getByLabel('Workspace: Test Apiary')).toContainText('Viewer');
  await expect(guest.getByRole('button', { name: /Pause all|Trigger Now/ })).toHaveCount(0);

  await page.getByRole('button', { name: 'Manage Test Editor' }).click();
  await page.getByRole('button', { name: 'Remove from this workspace' }).click();
  await expect(page.getByText('The teammate is removed.')).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole('article')).toHaveText([/^TTest Editor/]);
  await guest.context().close();
});
