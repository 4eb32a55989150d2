import { UnauthorizedError } from '@modelcontextprotocol/client';
import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { apiClient } from '../support/client.ts';
import { mcpClient, mcpTransport } from '../support/keys.ts';
import { allow, CALLBACK, oauthControls } from '../support/oauth.ts';
import { status, testReceiver } from '../support/receiver.ts';
import { addClient } from '../support/team.ts';

const [vendor, insider] = [testReceiver(), testReceiver()];
const app = testApp(() => ({ TRUSTED_WEBHOOK_ORIGINS: vendor.origin }));

const { register, form, byHand, works } = oauthControls(app);
const keysOf = async (user) => (await user.call('GET /api/keys')).keys;

describe('the official client', () => {
  /** Keeps in memory what a client would store. */
  function provider(client?: object) {
    const kept: any = { client };
    return {
      kept,
      redirectUrl: 'http://127.0.0.1:49152/callback',
      clientMetadata: {
        client_name: 'Test assistant',
        redirect_uris: [CALLBACK],
        grant_types: ['authorization_code', 'refresh_token'],
      },
      state: () => 'a state & more',
      clientInformation: () => kept.client,
      saveClientInformation: (given) => void (kept.client = given),
      tokens: () => kept.tokens,
      saveTokens: (given) => void (kept.tokens = given),
      codeVerifier: () => kept.verifier,
      saveCodeVerifier: (given) => void (kept.verifier = given),
      discoveryState: () => kept.discovery,
      saveDiscoveryState: (given) => void (kept.discovery = given),
      invalidateCredentials: () => void (kept.tokens = undefined),
      redirectToAuthorization: (url) => void (kept.consentPage = url),
    };
  }

  async function signIn(user, authProvider, mode?: string) {
    const first = mcpTransport(app.origin, { authProvider });
    await expect(mcpClient(first, mode)).rejects.toThrow(UnauthorizedError);
    const { consentPage } = authProvider.kept;
    expect((await fetch(consentPage)).status).toBe(200);
    const answer = await allow(user, consentPage.search.slice(1));
    expect(answer.get('state')).toBe('a state & more');
    await first.finishAuth(answer);
    const transport = mcpTransport(app.origin, { authProvider });
    return { ...(await mcpClient(transport, mode)), transport };
  }

  it.each([undefined, 'legacy'])('registers, signs in, refreshes and is revoked (%s)', async (mode) => {
    const user = await addClient(await app.newUser(), 'Salon');
    const auth = provider();
    const { call, attempt } = await signIn(user, auth, mode);
    expect(await call('get_workspace')).toMatchObject({ workspace: 'Salon', scopes: ['read', 'draft'] });
    const [connection] = await keysOf(user);
    expect(connection).toMatchObject({
      kind: 'connection',
      name: 'Test assistant',
      hint: '127.0.0.1',
      state: 'active',
    });

    const before = auth.kept.tokens;
    app.advance(HOUR);
    await Promise.all([call('list_products'), call('list_posts'), call('get_workspace')]);
    expect(auth.kept.tokens.refresh_token).not.toBe(before.refresh_token);
    const stored = JSON.stringify([await app.rows(sql`select * from oauth_tokens`), app.logs]);
    expect(stored).not.toContain('chapisha_');

    await user.call('DELETE /api/keys/:id', { params: connection });
    await expect(attempt('list_products')).rejects.toThrow(/invalid|Unauthorized/i);
  });

  it('asks the user for a scope that a tool needs', async () => {
    const user = await app.newUser();
    const auth = provider();
    const { attempt, call, transport } = await signIn(user, auth);
    await expect(attempt('list_inbox')).rejects.toThrow(UnauthorizedError);
    const request = auth.kept.consentPage.search.slice(1);
    const { asked, earlier } = await user.call('POST /api/oauth/preview', { body: { request } });
    expect(asked).toEqual(['read', 'draft', 'inbox']);
    expect(earlier.scopes).toEqual(['read', 'draft']);
    await transport.finishAuth(await allow(user, request, asked, true));
    expect((await keysOf(user)).filter(({ state }) => state === 'active')).toMatchObject([{ scopes: asked }]);
    expect((await call('list_inbox')).items).toEqual([]);
  });

  it('signs in with an address as its id', async () => {
    const client_id = `${vendor.origin}/client.json`;
    vendor.answer(
      '/client.json',
      status(200, {}, JSON.stringify({ client_id, client_name: 'By address', redirect_uris: [CALLBACK] })),
    );
    const user = await app.newUser();
    const { call } = await signIn(user, provider({ client_id, issuer: app.origin }));
    expect((await call('get_workspace')).role).toBe('owner');
    expect(await keysOf(user)).toMatchObject([{ name: 'By address' }]);
  });
});

describe('a request for access', () => {
  it('is refused, with no redirect, when anything in it is wrong', async () => {
    const { preview } = await byHand();
    vendor.answer(
      '/other.json',
      status(200, {}, JSON.stringify({ client_id: 'another', redirect_uris: [CALLBACK] })),
    );
    vendor.answer('/moved.json', status(302, { location: '/client.json' }));
    vendor.answer('/huge.json', status(200, {}, ' '.repeat(20_000)));
    const cases = [
      [{ code_challenge: '' }, 'code_challenge'],
      [{ code_challenge_method: 'plain' }, 'plain'],
      [{ response_type: 'token' }, 'response_type'],
      [{ redirect_uri: `${CALLBACK}/other` }, 'redirect_uri'],
      [{ redirect_uri: `${CALLBACK}?next=1` }, 'redirect_uri'],
      [{ client_id: crypto.randomUUID() }, 'not known here'],
      [{ resource: `${insider.origin}/mcp` }, 'another server'],
      [{ client_id: `${insider.origin}/` }, 'private address'],
      [{ client_id: `${vendor.origin}/other.json` }, 'does not repeat its address'],
      [{ client_id: `${vendor.origin}/moved.json` }, 'status 302'],
      [{ client_id: `${vendor.origin}/huge.json` }, 'more than 16 kB'],
    ] as const;
    for (const [bad, words] of cases)
      expect(await preview(bad)).toMatchObject({ success: false, message: expect.stringContaining(words) });
    expect(insider.sentTo('/')).toEqual([]);
  });

  it('that is turned down, or never taken up, connects nothing', async () => {
    const { user, request, newCode, trade } = await byHand();
    const { redirectTo } = await user.call('POST /api/oauth/deny', {
      body: { request: request({ state: 's' }) },
    });
    expect(Object.fromEntries(new URL(redirectTo).searchParams)).toEqual({
      error: 'access_denied',
      state: 's',
      iss: app.origin,
    });
    const code = await newCode();
    app.advance(10 * MINUTE);
    expect((await trade(code)).error).toBe('invalid_grant');
    expect(await keysOf(user)).toEqual([]);
  });

  it.each(['javascript:alert(1)', 'data:text/html,x', 'http://app.invalid/cb', `${CALLBACK}#x`, 'callback'])(
    'cannot return to %s',
    async (address) =>
      expect((await register({ redirect_uris: [address] })).body.error).toBe('invalid_redirect_uri'),
  );

  it("shows a client's name on one line, without marks that turn text round", async () => {
    expect((await register({ client_name: 'Good\n\u202Eapp' })).body.client_name).toBe('Good app');
  });
});

describe('tokens', () => {
  it('need the verifier, the client, the redirect and the resource of their code', async () => {
    const { newCode, trade } = await byHand();
    const cases = [
      [{ code_verifier: 'x'.repeat(43) }, 'invalid_grant'],
      [{ code_verifier: '' }, 'invalid_grant'],
      [{ client_id: (await register()).body.client_id }, 'invalid_grant'],
      [{ redirect_uri: `${CALLBACK}/other` }, 'invalid_request'],
      [{ resource: insider.origin }, 'invalid_target'],
      [{ grant_type: 'password', client_secret: 'x' }, 'unauthorized_client'],
    ] as const;
    for (const [bad, error] of cases)
      expect((await trade(await newCode(), bad)).error, JSON.stringify(bad)).toBe(error);
  });

  it('work at /mcp alone, and only the access token does', async () => {
    const tokens = await (await byHand()).tokens();
    expect(tokens).toMatchObject({ token_type: 'Bearer', scope: 'read draft' });
    expect(await works(tokens)).toBe(true);
    expect(await works({ access_token: tokens.refresh_token })).toBe(false);
    expect((await apiClient(app.origin, tokens.access_token).attempt('GET /api/brand')).status).toBe(401);
  });

  it('end when their code is used twice', async () => {
    const { newCode, trade } = await byHand();
    const code = await newCode();
    const tokens = await trade(code);
    expect((await trade(code)).error).toBe('invalid_grant');
    expect(await works(tokens)).toBe(false);
  });

  it(
    'are refreshed twice at once, but end when an old refresh token returns later',
    { tags: 'postgres' },
    async () => {
      const { tokens, refresh } = await byHand();
      const first = await tokens();
      const answers = await Promise.all([refresh(first, { scope: 'read publish' }), refresh(first)]);
      expect(answers.flatMap(({ error }) => error ?? [])).toEqual([]);
      const [second] = answers;
      expect(second.scope).toBe('read draft');
      expect(await works(second)).toBe(true);
      app.advance(2 * MINUTE);
      expect((await refresh(first)).error).toBe('invalid_grant');
      expect(await works(second)).toBe(false);
    },
  );

  it('are revoked by their client', async () => {
    const tokens = await (await byHand()).tokens();
    await form('/oauth/revoke', { token: tokens.refresh_token });
    expect(await works(tokens)).toBe(false);
  });

  it('last while they are used, through upkeep, and end after 90 idle days', async () => {
    const { tokens, refresh } = await byHand();
    let latest = await tokens();
    for (const days of [89, 89]) {
      app.advance(days * DAY);
      await app.runScheduled('upkeep');
      latest = await refresh(latest);
    }
    expect(await works(latest)).toBe(true);
    app.advance(90 * DAY);
    expect((await refresh(latest)).error).toBe('invalid_grant');
  });
});

it('names PUBLIC_URL as the issuer, and lets a popup keep its opener on the consent page alone', async () => {
  const PUBLIC_URL = 'https://chapisha.invalid';
  await app.restart({ PUBLIC_URL });
  const { request } = app.visitor;
  expect((await (await request('/.well-known/oauth-authorization-server')).json()).issuer).toBe(PUBLIC_URL);
  expect((await request('/mcp')).headers.get('www-authenticate')).toContain(
    `resource_metadata="${PUBLIC_URL}/`,
  );
  const policyOf = async (path) => (await request(path)).headers.get('cross-origin-opener-policy');
  expect(await policyOf('/oauth/authorize')).toBe('unsafe-none');
  expect(await policyOf('/keys')).toBe('same-origin');
});
