import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { callNetwork, type Answer } from '../call-network.ts';
import { pkceChallenge, readTokens, checkAppByRefresh } from '../oauth.ts';
import { NetworkError } from '../outcome.ts';
import { callX, type XApp } from './api.ts';
import { xError } from './errors.ts';

const SCOPES = [
  'tweet.read',
  'tweet.write',
  'users.read',
  'media.write',
  'tweet.moderate.write',
  'offline.access',
];

const me = z.object({ data: z.object({ id: z.string(), name: z.string(), username: z.string() }) });

export function xAuth(app: XApp): Auth {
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

  const refresh: NonNullable<Auth['refresh']> = ({ refreshToken = '' }, now) =>
    requestTokens({ grant_type: 'refresh_token', refresh_token: refreshToken }, now);

  return {
    refresh,
    checkApp: (now) => checkAppByRefresh(refresh, now),
    returnsWithToken: true,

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

    async connect({ answer: { code = '' }, redirectUri, codeVerifier, now }) {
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
