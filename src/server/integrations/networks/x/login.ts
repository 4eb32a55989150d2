import { z } from 'zod';
import { callNetwork, type Answer } from '../call-network.ts';
import type { Credentials } from '../client.ts';
import { pkceChallenge, readTokens, type Login } from '../oauth.ts';
import { NetworkError } from '../outcome.ts';
import { callX, type XApp } from './api.ts';
import { xError } from './errors.ts';

const SCOPES = ['tweet.read', 'tweet.write', 'users.read', 'media.write', 'offline.access'];

const me = z.object({ data: z.object({ id: z.string(), name: z.string(), username: z.string() }) });

export function xLogin(app: XApp): Login {
  const callOAuth = (path: string, form: Record<string, string>): Promise<Answer> =>
    callNetwork('X', `${app.api()}/2/oauth2/${path}`, {
      method: 'POST',
      headers: {
        authorization: `Basic ${Buffer.from(`${app.clientId}:${app.clientSecret}`).toString('base64')}`,
      },
      body: new URLSearchParams(form),
    });

  async function requestTokens(form: Record<string, string>, now: Date): Promise<Credentials> {
    const answer = await callOAuth('token', form);
    if (answer.status === 400) throw new NetworkError('reconnect', 'X no longer accepts this sign-in.');
    // Our app's fault, not the account's: reconnecting would not help.
    if (answer.status === 401)
      throw new NetworkError('retry', "X refuses this site's X_CLIENT_ID and X_CLIENT_SECRET.");
    if (answer.status >= 300) throw xError(answer, now);
    return readTokens('X', answer, now).credentials;
  }

  return {
    authorizeUrl({ state, redirectUri, codeVerifier }) {
      const query = new URLSearchParams({
        response_type: 'code',
        client_id: app.clientId,
        redirect_uri: redirectUri,
        scope: SCOPES.join(' '),
        state,
        ...pkceChallenge(codeVerifier),
      });
      return `${app.site('www')}/i/oauth2/authorize?${query.toString().replaceAll('+', '%20')}`;
    },

    async exchangeCode({ code, redirectUri, codeVerifier, now }) {
      const form = {
        grant_type: 'authorization_code',
        code,
        redirect_uri: redirectUri,
        code_verifier: codeVerifier,
      };
      const credentials = await requestTokens(form, now);
      const { data } = await callX(app, { token: credentials.accessToken, path: '/2/users/me', now }, me);
      return [{ id: data.id, name: data.name, handle: data.username, grantor: `x:${data.id}`, credentials }];
    },

    refresh: ({ refreshToken = '' }, now) =>
      requestTokens({ grant_type: 'refresh_token', refresh_token: refreshToken }, now),

    async check({ credentials }, now) {
      await callX(app, { token: credentials.accessToken, path: '/2/users/me', now }, me);
    },

    async revoke({ credentials }) {
      const { status } = await callOAuth('revoke', {
        token: credentials.refreshToken ?? credentials.accessToken,
      });
      if (status >= 300) throw new NetworkError('retry', `X did not revoke the token (status ${status}).`);
    },
  };
}
