import { DAY } from '../../src/domain/time/durations.ts';
import { newUser, PASSWORD } from '../support/client.ts';
import { photo } from '../support/pictures.ts';
import { addClient, join } from '../support/team.ts';
import {
  collectErrors,
  expect,
  expectSoundScreen,
  gate,
  intercept,
  navigate,
  register,
  test,
} from './fixtures.ts';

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

  await navigate(page, 'Profile', 'Team');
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
  await expect(guest.getByRole('button', { name: 'Trigger Now' })).toBeVisible();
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
  await page
    .getByRole('dialog', { name: 'Remove Test Editor?' })
    .getByRole('button', { name: 'Remove' })
    .click();
  await expect(page.getByText('The teammate is removed.')).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole('article')).toHaveText([/^TTest Editor/]);
  await guest.context().close();
});

const WRITING =
  /^(Create|Write|Choose photos|Make a|Auto-select|Select|Import|Generate|generate|Add a product|Edit|Save)/;
const EDITING =
  /^(Connect|Click to|Reconnect|Disconnect|Add (another|WhatsApp)|Remove|Delete|Set goal|New campaign|Pause|Trigger|Approve\b|Posting slots|Move|Keep my week)/;
const SCREENS = ['Dashboard', 'My Platforms', 'Gallery', 'Scheduler'];
const MORE_SCREENS = ['Calendar', 'Approvals', 'Analytics', 'Campaigns', 'Brand', 'Products'];

test('each role is offered only what it may do, and an editor takes the workspace over', async ({
  page,
  user,
  baseURL,
}) => {
  const owner = await newUser(baseURL, { company: 'Test Salon', fullName: 'Salon Owner' });
  await owner.connect('Facebook');
  const { id: media } = await owner.upload('jar.jpg', await photo());
  await owner.call('POST /api/products', { body: { name: 'Braids' } });
  const post = await owner.save({ platform: 'Facebook', text: 'Open late', media, needsApproval: true });
  const member = await join(owner, user, 'viewer');
  const setRole = (role: string) =>
    owner.call('PUT /api/team/members/:id', { params: member, body: { role } });

  // A wide screen shows the menu, so each screen is one click and no new load.
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [role, refused, screens] of [
    ['viewer', [WRITING, EDITING], [...SCREENS, ...MORE_SCREENS]],
    ['contributor', [EDITING], SCREENS],
  ] as const) {
    await setRole(role);
    await page.goto('/team');
    await expect(page.getByLabel('Workspace: Test Salon')).toContainText(new RegExp(role, 'i'));
    for (const screen of screens) {
      const isTab = screen === 'Products';
      const before = await page.locator('main h1').textContent();
      await page
        .getByRole(isTab ? 'main' : 'navigation')
        .getByText(screen, { exact: true })
        .first()
        .click();
      await expect(
        isTab ? page.getByText('Braids') : page.locator('main h1', { hasNotText: before }),
      ).toBeVisible();
      await expect(page.locator('main output:is(.animate-pulse, :has(.animate-spin))')).toHaveCount(0);
      const offered = await page
        .locator('main :is(a, button:enabled, label:has([type=file]))')
        .evaluateAll((all) => all.map((one) => (one.ariaLabel ?? one.textContent).trim()));
      expect(
        offered.filter((name) => refused.some((words) => words.test(name))),
        `${role} ${screen}`,
      ).toEqual([]);
    }
  }
  await page.goto(`/compose?post=${post.id}`);
  await expect(page.getByRole('dialog', { name: 'Review post' })).toBeVisible();

  await setRole('editor');
  await owner.call('POST /api/team/members/:id/offer', { params: member });
  await page.goto('/team');
  await expectSoundScreen(page, 'team-offer');
  await page.getByRole('button', { name: 'Become the owner' }).click();
  await expect(page.getByText('You are the owner here.')).toBeVisible();
  await owner.call('POST /api/review-links', { body: { postIds: [post.id], reviewer: 'Salon manager' } });
  await page.reload();
  await page.getByRole('button', { name: 'Manage Salon Owner' }).click();
  await expect(page.getByText('The review link for Salon manager will stop working.')).toBeVisible();
  await expectSoundScreen(page, 'team-manage');
  await page.goto('/profile');
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    /Salon Owner will lose it.*1 waiting post will not go out/,
  );
  await expectSoundScreen(page, 'delete-account-team');
});

test("each role is known from login, so a viewer's first page offers no upload", async ({
  page,
  baseURL,
}) => {
  const [owner, viewer] = [await newUser(baseURL), await newUser(baseURL)];
  const { current: own } = await viewer.call('GET /api/workspaces');
  const { workspaceId } = await join(owner, viewer, 'viewer');
  await viewer.call('POST /api/workspaces/:id/open', { params: { id: own } });
  await page.goto('/login');
  await page.getByLabel('Email or Username').fill((await viewer.call('GET /api/auth/profile')).username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL('/dashboard');

  const { released, release } = gate();
  await intercept(page, '**/api/workspaces', (route) => released.then(() => route.continue()));
  await page.goto(`/media-gallery?workspace=${workspaceId}`);
  await expect(page.getByText('No media uploaded yet.')).toBeVisible();
  await expect(page.getByLabel('Choose photos or videos')).toHaveCount(0);
  release();
  await expect(page.getByLabel(/^Workspace: /)).toContainText('Viewer');
});

test("an agency reaches another client's post from the Dashboard, the calendar and the bell", async ({
  page,
  user,
  baseURL,
}) => {
  const { current: home } = await user.call('GET /api/workspaces');
  const salon = await addClient(user, 'Test Salon');
  await salon.connect('Facebook');
  const writer = await join(salon, await newUser(baseURL), 'contributor');
  const scheduledTime = new Date(Date.now() + 5 * DAY).toISOString();
  const post = await writer.save({ platform: 'Facebook', text: 'Braids on Friday', scheduledTime });
  const expectInSalon = () => expect(page.getByLabel(/^Workspace: Test Salon/).first()).toBeAttached();

  await page.goto(`/dashboard?workspace=${home}`);
  await page.getByRole('link', { name: /Test Salon 1 post to approve/ }).click();
  await expect(page.getByRole('dialog', { name: 'Review post' })).toContainText('Braids on Friday');
  await expectInSalon();

  await page.goto(`/calendar?workspace=${home}`);
  await page.getByRole('button', { name: 'All clients' }).click();
  await expect(page.getByText('All clients, in Nairobi time.')).toBeVisible();
  await expectSoundScreen(page, 'calendar-all-clients');
  await page.getByRole('link', { name: /Test Salon.*Braids on Friday/ }).click();
  await page.waitForURL(`/compose?post=${post.id}`);
  await expectInSalon();

  await page.goto(`/profile?workspace=${home}`);
  await page.getByRole('button', { name: 'Notifications, 1 unread' }).click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Test Salon/ })
    .click();
  await page.waitForURL(/approvals/);
  await expectInSalon();
  expect(await salon.call('GET /api/notices/unread')).toEqual({ unread: 0 });
});
