import { after, HOUR } from '../../../../domain/time/durations.ts';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { callNetwork } from '../call-network.ts';
import { checkAppByRefresh, oauthError, readTokens } from '../oauth.ts';
import { MissingPermission, NetworkError } from '../outcome.ts';
import { listPageIds, readMember, readPage } from './accounts.ts';
import { isPage, type LinkedIn } from './api.ts';

// The first of each allows posting. Asking for another set would void the tokens that were given before.
const KINDS = {
  page: {
    scopes: [
      'w_organization_social',
      'r_organization_social',
      'w_organization_social_feed',
      'r_organization_social_feed',
      'rw_organization_admin',
    ],
    settings: 'LINKEDIN_PAGES_CLIENT_ID and LINKEDIN_PAGES_CLIENT_SECRET',
  },
  member: {
    scopes: ['w_member_social', 'openid', 'profile'],
    settings: 'LINKEDIN_CLIENT_ID and LINKEDIN_CLIENT_SECRET',
  },
} as const;
type Kind = keyof typeof KINDS;

/** LinkedIn gives access to Pages only to an app that has no other product, so there are two. */
export type Apps = Record<Kind, { clientId: string; clientSecret: string } | undefined>;

export function linkedinAuth(linkedin: LinkedIn, apps: Apps): Auth {
  const kinds = (['page', 'member'] as const).filter((kind) => apps[kind]);
  const kindOf = (name: string | undefined): Kind => ((name ?? kinds[0]) === 'page' ? 'page' : 'member');

  function appFor(kind: Kind) {
    const app = apps[kind];
    if (!app) throw new NetworkError('retry', `This site's operator must set ${KINDS[kind].settings}.`);
    return app;
  }

  async function requestTokens(kind: Kind, form: Record<string, string>, now: Date) {
    const { clientId, clientSecret } = appFor(kind);
    const answer = await callNetwork('LinkedIn', `${linkedin.oauth()}/oauth/v2/accessToken`, {
      method: 'POST',
      body: new URLSearchParams({ ...form, client_id: clientId, client_secret: clientSecret }),
    });
    if (oauthError(answer)?.startsWith('invalid_client'))
      throw new NetworkError('retry', `LinkedIn refuses this site's ${KINDS[kind].settings}.`);
    if (answer.status === 400 || answer.status === 401)
      throw new NetworkError('reconnect', 'LinkedIn no longer accepts this sign-in.');
    if (answer.status >= 300)
      throw new NetworkError('retry', `LinkedIn's sign-in failed (status ${answer.status}).`);
    return readTokens('LinkedIn', answer, now);
  }

  async function refresh(
    kind: Kind,
    { refreshToken, expiresAt = '' }: Credentials,
    now: Date,
  ): Promise<Credentials> {
    // Only LinkedIn's approved partners are given one.
    if (!refreshToken)
      throw new NetworkError(
        'reconnect',
        new Date(expiresAt) > after(now, HOUR)
          ? 'LinkedIn refuses this connection. The app may have been removed, or your role on the Page.'
          : 'LinkedIn has ended this connection, as it does every 60 days.',
      );
    const form = { grant_type: 'refresh_token', refresh_token: refreshToken };
    return (await requestTokens(kind, form, now)).credentials;
  }

  return {
    kinds,
    refresh: (credentials, now) => refresh(kindOf(credentials.extra?.kind), credentials, now),

    async checkApp(now) {
      for (const kind of kinds) await checkAppByRefresh((madeUp) => refresh(kind, madeUp, now), now);
    },

    authorizeUrl({ state, redirectUri, kind: chosen }) {
      const kind = kindOf(chosen);
      const query = new URLSearchParams({
        response_type: 'code',
        client_id: appFor(kind).clientId,
        redirect_uri: redirectUri,
        state,
        scope: KINDS[kind].scopes.join(' '),
      });
      return `${linkedin.site()}/oauth/v2/authorization?${query.toString().replaceAll('+', '%20')}`;
    },

    async connect({ answer: { code = '' }, redirectUri, kind: chosen, now }) {
      const kind = kindOf(chosen);
      const form = { grant_type: 'authorization_code', code, redirect_uri: redirectUri };
      const given = await requestTokens(kind, form, now);
      if (given.scope && !given.scope.split(/[ ,]/).includes(KINDS[kind].scopes[0]))
        throw new MissingPermission();

      const credentials = { ...given.credentials, extra: { kind } };
      const caller = { linkedin, account: { id: '', credentials }, now };
      const found =
        kind === 'page'
          ? await Promise.all((await listPageIds(caller)).map((id) => readPage(caller, id)))
          : [await readMember(caller)];
      return found.map((named) => ({ ...named, grantor: `linkedin:${named.id}`, credentials }));
    },

    async check(account, now) {
      const caller = { linkedin, account, now };
      if (!isPage(account)) await readMember(caller);
      else if (!(await listPageIds(caller)).includes(account.id))
        throw new NetworkError('reconnect', 'Whoever connected this Page may no longer post for it.');
    },

    // LinkedIn documents no such call. A person removes the app in its settings.
    revoke: () => Promise.resolve(),
  };
}
