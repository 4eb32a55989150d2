import { expect, intercept, test } from './fixtures.ts';

const PAGES = [
  ['/dashboard', 'dashboard', '/api/dashboard/first-steps'],
  ['/post-scheduler', 'scheduler', '/api/posts/scheduled'],
  ['/calendar', 'calendar', '/api/calendar'],
  ['/approvals', 'approvals', '/api/approvals'],
  ['/compose', 'compose', '/api/platforms'],
];

test("starts a page's calls before its code has come, and makes none of them again", async ({
  page,
  user,
}) => {
  await user.connect('Facebook');
  let calls: string[] = [];
  page.on('request', (request) => calls.push(new URL(request.url()).pathname));

  for (const [path, script, call] of PAGES) {
    await page.goto('about:blank');
    calls = [];
    const asked = page.waitForRequest((request) => new URL(request.url()).pathname === call);
    await intercept(page, new RegExp(`/assets/${script}-[\\w-]{8}\\.js`), async (route) => {
      await asked;
      await route.continue();
    });
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('main').getByText(/^(Loading|Opening)/)).toHaveCount(0);
    const made = calls.filter((one) => one.startsWith('/api/'));
    expect(made, path).toEqual([...new Set(made)]);
  }
});
