import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { after, HOUR } from '../../../../domain/time/durations.ts';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { hasRemedy, NetworkError, unlessRefused } from '../outcome.ts';
import { callBluesky, isHome, serverOf, sessionOf, type BlueskyHosts, type Session } from './api.ts';

const ACCESS_LIFE = 2 * HOUR;
const APP_PASSWORD = /^\w{4}(?:-\w{4}){3}$/;

const signedIn = z.object({
  did: z.string().regex(/^did:[a-z]+:[\w.:%-]{1,80}$/),
  handle: z.string().max(253),
  accessJwt: z.string().regex(/^[!-~]+$/),
  refreshJwt: z.string().regex(/^[!-~]+$/),
  active: z.boolean().default(true),
  didDoc: z
    .object({ service: z.array(z.object({ id: z.string(), serviceEndpoint: z.string() })) })
    .optional()
    .catch(undefined),
});

const refuse = (words: string) => new NetworkError('rejected', words);

export function blueskyAuth(hosts: BlueskyHosts): Auth {
  /** The password is never kept: each refresh gives 90 more days. */
  function credentialsOf(given: z.infer<typeof signedIn>, askedAt: string, now: Date): Credentials {
    const named = given.didDoc?.service.find(({ id }) => id.endsWith('#atproto_pds'))?.serviceEndpoint;
    const server = named?.replace(/\/+$/, '') ?? askedAt;
    return {
      accessToken: given.accessJwt,
      refreshToken: given.refreshJwt,
      expiresAt: after(now, ACCESS_LIFE).toISOString(),
      extra: isHome(hosts, server) ? {} : { server },
    };
  }
  const withRefreshToken = (credentials: Credentials): Session => ({
    hosts,
    server: serverOf(hosts, credentials),
    token: credentials.refreshToken,
  });

  return {
    async connect({ answer, now }) {
      const server = readServer(hosts, answer.server);
      const given = await signIn({ hosts, server }, answer);
      const credentials = credentialsOf(given, server, now);
      const session = sessionOf(hosts, { credentials });
      // Shows now that the account's own server may be called.
      await callBluesky(session, 'com.atproto.server.getSession', {}, z.unknown());
      const name = await displayName(session, given.did);
      // Each sign-in is a session of its own, which ends without ending another workspace's.
      const grantor = `bluesky:${randomUUID()}`;
      return [{ id: given.did, name: name || given.handle, handle: given.handle, grantor, credentials }];
    },

    async refresh(credentials, now) {
      const session = withRefreshToken(credentials);
      const given = await callBluesky(session, 'com.atproto.server.refreshSession', { body: null }, signedIn);
      return credentialsOf(given, session.server, now);
    },

    async check(account) {
      await callBluesky(sessionOf(hosts, account), 'com.atproto.server.getSession', {}, z.unknown());
    },

    async revoke({ credentials }) {
      await callBluesky(
        withRefreshToken(credentials),
        'com.atproto.server.deleteSession',
        { body: null },
        z.unknown(),
      );
    },
  };
}

function readServer(hosts: BlueskyHosts, typed = ''): string {
  const name = typed.trim();
  if (name === '' || /^(?:https:\/\/)?bsky\.app\/?$/i.test(name)) return hosts.home();
  const url = URL.parse(name.includes('://') ? name : `https://${name}`);
  if (!url?.host)
    throw refuse("Give your server's address, such as pds.example.com, or leave that field empty.");
  return isHome(hosts, url.origin) ? hosts.home() : url.origin;
}

async function signIn(
  session: Session,
  { handle = '', password: typed = '' }: Partial<Record<string, string>>,
) {
  const password = typed.trim();
  if (!APP_PASSWORD.test(password))
    throw refuse(
      'That is not an app password, which looks like abcd-efgh-ijkl-mnop. Never give your main password.',
    );
  // The app puts unseen direction marks around a handle that is copied.
  const name = handle.replace(/[\s\p{Cf}]/gu, '').replace(/^(?:https:\/\/)?bsky\.app\/profile\/|^@/i, '');
  const identifier = /[.:]/.test(name) ? name : `${name}.bsky.social`;
  try {
    const given = await callBluesky(
      session,
      'com.atproto.server.createSession',
      { body: { identifier, password } },
      signedIn,
    );
    if (!given.active) throw refuse('That Bluesky account is deactivated or suspended.');
    return given;
  } catch (error) {
    if (!hasRemedy(error, 'reconnect')) throw error;
    throw refuse(
      error.code?.startsWith('Account')
        ? 'That Bluesky account is deactivated or suspended.'
        : `Bluesky does not accept that app password for ${identifier}. Check both, or make a new app password.`,
    );
  }
}

async function displayName(session: Session, actor: string) {
  const profile = z.object({ displayName: z.string().max(640).optional() });
  const found = await callBluesky(session, 'app.bsky.actor.getProfile', { query: { actor } }, profile).catch(
    unlessRefused,
  );
  return found?.displayName?.trim();
}
