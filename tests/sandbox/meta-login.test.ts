import { expect, test } from 'vitest';
import { CLIENT_ID, CLIENT_SECRET, DAY, MINUTE, redirectOf, startSandbox, type Fields } from './harness.ts';
import {
  askForToken,
  callerOfGraph,
  codeFromMeta,
  codesOf,
  connectMeta,
  dialogPath,
  INSTAGRAM,
  PAGE,
} from './meta-caller.ts';

test('a code needs the secret and its redirect, and works once', async () => {
  const box = await startSandbox();
  const code = await codeFromMeta(box);
  expect(codesOf(await askForToken(box, { code, client_secret: 'wrong' }))).toBe('1');
  expect(codesOf(await askForToken(box, { code, redirect_uri: 'http://127.0.0.1/' }))).toBe('100');
  expect((await askForToken(box, { code })).status).toBe(200);
  expect(codesOf(await askForToken(box, { code }))).toBe('100');
});

test('only shared Pages are listed or reachable', async () => {
  const { user } = await connectMeta(await startSandbox());
  const { body } = await user.get('/me/accounts', {
    fields: 'name,picture{url},instagram_business_account{id,username}',
  });
  expect(body.data).toMatchObject([
    { id: PAGE, instagram_business_account: { id: INSTAGRAM, username: 'sample.cafe.photos' } },
  ]);
  expect((await fetch(body.data[0].picture.data.url)).status).toBe(200);
  expect(codesOf(await user.get('/110000000000002'))).toBe('100/33');
});

test('automatic consent can share all three Pages, which then come in pages', async () => {
  const box = await startSandbox();
  await box.control('/consent', { auto: true, account: 'all' });
  const { code = '' } = redirectOf(await box.request(dialogPath()));
  const user = callerOfGraph(box, (await askForToken(box, { code })).body.access_token);
  const query = { fields: 'instagram_business_account', limit: '2' };
  const { paging } = (await user.get('/me/accounts', query)).body;
  const last = (await user.get('/me/accounts', { ...query, after: paging.cursors.after })).body;
  expect(paging.next).toContain('after=');
  expect(last.data).toEqual([{ id: '110000000000003' }]);
  expect(last.paging.next).toBeUndefined();
});

test('a Page token outlives a long-lived user token, but not a short-lived one', async () => {
  const box = await startSandbox();
  const { user, page } = await connectMeta(box);
  const short = callerOfGraph(
    box,
    (await askForToken(box, { code: await codeFromMeta(box) })).body.access_token,
  );
  const hasty = callerOfGraph(box, (await short.get('/me/accounts')).body.data[0].access_token);
  box.advance(60 * MINUTE);
  expect(codesOf(await hasty.get('/me'))).toBe('190/463');
  box.advance(60 * DAY);
  expect(codesOf(await user.get('/me'))).toBe('190/463');
  expect((await page.get('/me')).body.id).toBe(PAGE);
});

test('revoking ends every token so far, and a new consent works', async () => {
  const box = await startSandbox();
  const { user, page } = await connectMeta(box);
  const app = callerOfGraph(box, `${CLIENT_ID}|${CLIENT_SECRET}`);
  const inspect = async () => (await app.get('/debug_token', { input_token: page.token })).body.data;
  expect(await inspect()).toMatchObject({ is_valid: true, expires_at: 0, profile_id: PAGE });
  await app.remove(`/${(await user.get('/me')).body.id}/permissions`);
  expect(codesOf(await page.get('/me'))).toBe('190/458');
  expect((await inspect()).is_valid).toBe(false);
  expect((await (await connectMeta(box)).page.get('/me')).status).toBe(200);
});

test.each<[Fields, string]>([
  [{ appsecret_proof: '' }, '100'],
  [{ appsecret_proof: 'wrong' }, '100'],
  [{ ids: PAGE }, '100'],
  [{ fields: 'name.as(title)' }, '100'],
  [{ fields: 'constructor' }, '100'],
  [{ fields: 'name,name' }, '2500'],
  [{ fields: 'picture{url' }, '2500'],
])('%o is refused with %s', async (query, code) => {
  const { page } = await connectMeta(await startSandbox());
  expect(codesOf(await page.get('/me', query))).toBe(code);
});
