import { createHash, randomBytes } from 'node:crypto';
import { apiClient } from './client.ts';

// Nothing listens there: these tests only read the address that a browser would be sent to.
export const CALLBACK = 'http://127.0.0.1/callback';

export async function allow(user, request: string, scopes = ['read', 'draft'], replace = false) {
  const body = {
    request,
    scopes,
    replace,
    workspaceId: user.workspaceId ?? (await user.whoAmI()).workspaceId,
  };
  return new URL((await user.call('POST /api/oauth/allow', { body })).redirectTo).searchParams;
}

/** OAuth's calls, made without a client library. */
export function oauthControls(app) {
  const register = (more = {}) =>
    app.visitor.attempt('POST /oauth/register', {
      body: { client_name: 'By hand', redirect_uris: [CALLBACK], ...more },
    });

  async function form(path: string, fields: object) {
    const response = await fetch(app.origin + path, {
      method: 'POST',
      body: new URLSearchParams({ ...fields }),
    });
    return response.json();
  }

  /** A client that makes each call itself, so that a test can spoil one. */
  async function byHand() {
    const user = await app.newUser();
    const { client_id } = (await register()).body;
    const code_verifier = randomBytes(32).toString('base64url');
    const usual = {
      client_id,
      redirect_uri: CALLBACK,
      response_type: 'code',
      code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
      code_challenge_method: 'S256',
      resource: `${app.origin}/mcp`,
    };
    const request = (changes = {}) => new URLSearchParams({ ...usual, ...changes }).toString();
    const trade = (code: string, changes = {}) =>
      form('/oauth/token', {
        grant_type: 'authorization_code',
        code,
        client_id,
        redirect_uri: CALLBACK,
        code_verifier,
        ...changes,
      });
    const newCode = async () => (await allow(user, request({ scope: '' }))).get('code');
    return {
      user,
      request,
      trade,
      newCode,
      preview: async (changes) =>
        (await user.attempt('POST /api/oauth/preview', { body: { request: request(changes) } })).body,
      tokens: async () => trade(await newCode(), { redirect_uri: '' }),
      refresh: ({ refresh_token }, changes = {}) =>
        form('/oauth/token', { grant_type: 'refresh_token', refresh_token, client_id, ...changes }),
    };
  }

  // A GET passes the check of its token, and is then refused as a method.
  const works = async ({ access_token }) =>
    (await apiClient(app.origin, access_token).request('/mcp')).status === 405;

  return { register, form, byHand, works };
}
