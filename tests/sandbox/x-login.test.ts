import { expect, test } from 'vitest';
import { MINUTE, redirectOf, startSandbox, type Fields } from './harness.ts';
import { authorizePath, callerOfX, codeFromX, connectX, exchange, oauth } from './x-caller.ts';

test('Cancel goes back with the state and no code', async () => {
  const box = await startSandbox();
  const body = new URLSearchParams({ decision: 'cancel' });
  const response = await box.request(authorizePath(), { method: 'POST', body });
  expect(redirectOf(response)).toEqual({ error: 'access_denied', state: 'the-state' });
});

test('automatic consent picks the named account', async () => {
  const box = await startSandbox();
  await box.control('/consent', { auto: true, account: 'sample_salon' });
  const { code = '' } = redirectOf(await box.request(authorizePath()));
  const x = callerOfX(box, (await exchange(box, code)).body.access_token);
  expect((await x.get('/users/me')).body.data.username).toBe('sample_salon');
});

test.each<Fields>([
  { client_id: 'other' },
  { code_challenge: '' },
  { scope: 'tweet.read,users.read' },
  { redirect_uri: 'not a URL' },
  { state: '' },
])('the dialog refuses %o and names the parameter', async (change) => {
  const response = await (await startSandbox()).request(authorizePath(change));
  expect(response.status).toBe(400);
  expect(await response.text()).toContain(Object.keys(change)[0]);
});

test('a code needs its verifier and redirect, works once and lasts 30 seconds', async () => {
  const box = await startSandbox();
  expect((await exchange(box, await codeFromX(box), { code_verifier: 'wrong' })).status).toBe(400);
  expect((await exchange(box, await codeFromX(box), { redirect_uri: 'http://127.0.0.1/' })).status).toBe(400);
  const [code, lateCode] = [await codeFromX(box), await codeFromX(box)];
  expect((await exchange(box, code)).status).toBe(200);
  expect((await exchange(box, code)).status).toBe(400);
  box.advance(30_000);
  expect((await exchange(box, lateCode)).status).toBe(400);
});

test('a refresh token works once, and a replay leaves its successor alive', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  const refresh = (token: string, secret?: string) =>
    oauth(box, 'token', { grant_type: 'refresh_token', refresh_token: token }, secret);
  box.advance(120 * MINUTE);
  expect((await x.get('/users/me')).status).toBe(401);
  expect((await refresh(x.tokens.refresh_token, 'wrong')).status).toBe(401);

  const next = await refresh(x.tokens.refresh_token);
  expect(await refresh(x.tokens.refresh_token)).toMatchObject({
    status: 400,
    body: { error: 'invalid_request' },
  });
  expect((await refresh(next.body.refresh_token)).status).toBe(200);
  expect((await box.control('/calls')).body.x.refresh).toBe(4);
});

test('revoking the refresh token ends the access token', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  expect((await oauth(box, 'revoke', { token: x.tokens.refresh_token })).body).toEqual({ revoked: true });
  expect((await x.get('/users/me')).status).toBe(401);
});

test('a token does only what its scopes allow', async () => {
  const x = await connectX(await startSandbox(), { scope: 'tweet.read users.read' });
  expect(x.tokens.refresh_token).toBeUndefined();
  expect((await x.tweet('Hello')).status).toBe(403);
});
