import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { callNetwork, type Answer } from '../call-network.ts';
import { oauthError, readTokens, checkAppByRefresh } from '../oauth.ts';
import { MissingPermission, NetworkError } from '../outcome.ts';
import { callTikTok, isGranted, type TikTokApp } from './api.ts';

const SCOPES = ['user.info.basic', 'user.info.profile', 'user.info.stats', 'video.list', 'video.publish'];

const me = z.object({
  user: z.object({ open_id: z.string(), display_name: z.string(), username: z.string().optional() }),
});

export function tiktokAuth(app: TikTokApp): Auth {
  async function callOAuth(path: string, form: Record<string, string>): Promise<Answer> {
    const answer = await callNetwork('TikTok', `${app.api()}/v2/oauth/${path}/`, {
      method: 'POST',
      body: new URLSearchParams({ client_key: app.clientId, client_secret: app.clientSecret, ...form }),
    });
    // These errors may come with status 200.
    const error = oauthError(answer);
    if (error === 'invalid_grant')
      throw new NetworkError('reconnect', 'TikTok no longer accepts this sign-in.');
    if (error === 'invalid_client') {
      throw new NetworkError(
        'retry',
        "TikTok refuses this site's TIKTOK_CLIENT_KEY and TIKTOK_CLIENT_SECRET.",
      );
    }
    if (error || answer.status >= 300) {
      throw new NetworkError('retry', `TikTok's sign-in failed (${error || `status ${answer.status}`}).`);
    }
    return answer;
  }

  async function requestTokens(form: Record<string, string>, now: Date): Promise<Credentials> {
    const { credentials, scope } = readTokens('TikTok', await callOAuth('token', form), now);
    return { ...credentials, ...(scope && { extra: { scopes: scope } }) };
  }

  function readProfile(credentials: Credentials) {
    const fields = `open_id,display_name${isGranted(credentials, 'user.info.profile') ? ',username' : ''}`;
    return callTikTok(app, { credentials, path: `/v2/user/info/?fields=${fields}` }, me);
  }

  const refresh: NonNullable<Auth['refresh']> = ({ refreshToken = '' }, now) =>
    requestTokens({ grant_type: 'refresh_token', refresh_token: refreshToken }, now);

  return {
    refresh,
    checkApp: (now) => checkAppByRefresh(refresh, now),

    authorizeUrl({ state, redirectUri }) {
      const query = new URLSearchParams({
        client_key: app.clientId,
        response_type: 'code',
        scope: SCOPES.join(','),
        redirect_uri: redirectUri,
        state,
        // Otherwise "Add another account" would return the same one unasked.
        disable_auto_auth: '1',
      });
      return `${app.site('www')}/v2/auth/authorize/?${query.toString()}`;
    },

    async connect({ answer: { code = '' }, redirectUri, now }) {
      const form = { grant_type: 'authorization_code', code, redirect_uri: redirectUri };
      const credentials = await requestTokens(form, now);
      if (!isGranted(credentials, 'video.publish')) throw new MissingPermission();
      const { open_id: id, display_name: name, username } = (await readProfile(credentials)).user;
      return [{ id, name, handle: username ?? null, grantor: `tiktok:${id}`, credentials }];
    },

    async revoke({ credentials }) {
      await callOAuth('revoke', { token: credentials.accessToken });
    },

    async check({ credentials }) {
      await readProfile(credentials);
    },
  };
}
