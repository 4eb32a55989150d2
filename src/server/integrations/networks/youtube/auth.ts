import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { callNetwork } from '../call-network.ts';
import { oauthError, pkceChallenge, readTokens, checkAppByRefresh } from '../oauth.ts';
import { MissingPermission, NetworkError } from '../outcome.ts';
import { readOwnChannel, type GoogleApp } from './api.ts';
import { NO_CHANNEL } from './errors.ts';

// The only scope that allows comments. It covers uploads and reads too.
const SCOPE = 'https://www.googleapis.com/auth/youtube.force-ssl';

const channel = z.object({
  id: z.string(),
  snippet: z.object({ title: z.string(), customUrl: z.string().optional() }),
});

export function youtubeAuth(app: GoogleApp): Auth {
  const callOAuth = (path: string, form: Record<string, string>) =>
    callNetwork('Google', `${app.oauth()}/${path}`, { method: 'POST', body: new URLSearchParams(form) });

  async function requestTokens(form: Record<string, string>, now: Date) {
    const answer = await callOAuth('token', {
      client_id: app.clientId,
      client_secret: app.clientSecret,
      ...form,
    });
    const error = oauthError(answer);
    if (error === 'invalid_grant')
      throw new NetworkError('reconnect', 'Google no longer accepts this sign-in.');
    if (error === 'invalid_client') {
      throw new NetworkError(
        'retry',
        "Google refuses this site's GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.",
      );
    }
    if (answer.status >= 300) {
      throw new NetworkError('retry', `Google's sign-in failed (${error ?? `status ${answer.status}`}).`);
    }
    return readTokens('Google', answer, now);
  }

  const readChannel = (credentials: Credentials, now: Date) =>
    readOwnChannel(app, { credentials, part: 'snippet', now }, channel);

  const refresh: NonNullable<Auth['refresh']> = async ({ refreshToken }, now) => {
    if (!refreshToken) throw new NetworkError('reconnect', 'The connection to this channel has run out.');
    return (await requestTokens({ grant_type: 'refresh_token', refresh_token: refreshToken }, now))
      .credentials;
  };

  return {
    refresh,
    checkApp: (now) => checkAppByRefresh(refresh, now),

    authorizeUrl({ state, redirectUri, codeVerifier }) {
      const query = new URLSearchParams({
        client_id: app.clientId,
        redirect_uri: redirectUri,
        response_type: 'code',
        scope: SCOPE,
        state,
        access_type: 'offline',
        // Without `consent`, someone who has connected before yields no refresh token.
        prompt: 'consent select_account',
        ...pkceChallenge(codeVerifier),
      });
      return `${app.site('accounts')}/o/oauth2/v2/auth?${query.toString()}`;
    },

    async connect({ answer: { code = '' }, redirectUri, codeVerifier, now }) {
      const { credentials, scope } = await requestTokens(
        { grant_type: 'authorization_code', code, redirect_uri: redirectUri, code_verifier: codeVerifier },
        now,
      );
      if (!scope.split(' ').includes(SCOPE)) throw new MissingPermission();
      const own = await readChannel(credentials, now).catch((error: unknown) => {
        if (error instanceof NetworkError && error.message === NO_CHANNEL) return undefined;
        throw error;
      });
      if (!own) return [];
      const handle = own.snippet.customUrl?.replace(/^@/, '') ?? null;
      return [{ id: own.id, name: own.snippet.title, handle, grantor: `google:${own.id}`, credentials }];
    },

    async revoke({ credentials }) {
      const { status } = await callOAuth('revoke', {
        token: credentials.refreshToken ?? credentials.accessToken,
      });
      // 400 means that it was revoked already.
      if (status > 400)
        throw new NetworkError('retry', `Google did not revoke the token (status ${status}).`);
    },

    async check({ credentials }, now) {
      await readChannel(credentials, now);
    },
  };
}
