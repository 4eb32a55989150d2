import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { after, HOUR } from '../../../../domain/time/durations.ts';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { parseJson } from '../call-network.ts';
import { hasRemedy, NetworkError, rejection, unlessRefused } from '../outcome.ts';
import { callBluesky, isHome, serverOf, sessionOf, type BlueskyHosts, type Session } from './api.ts';
import { ACCOUNT_CLOSED } from './errors.ts';

const ACCESS_LIFE = 2 * HOUR;
const APP_PASSWORD = /^\w{4}(?:-\w{4}){3}$/;

const standing = z.object({ active: z.boolean().default(true) });
const signedIn = standing.extend({
  did: z.string().regex(/^did:[a-z]+:[\w.:%-]{1,80}$/),
  handle: z.string().max(253),
  accessJwt: z.string().regex(/^[!-~]+$/),
  refreshJwt: z.string().regex(/^[!-~]+$/),
  didDoc: z
    .object({ service: z.array(z.object({ id: z.string(), serviceEndpoint: z.string() })) })
    .optional()
    .catch(undefined),
});

export function blueskyAuth(hosts: BlueskyHosts, isSimulated: boolean): Auth {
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
      const server = readServer(hosts, isSimulated ? '' : answer.server);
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
      const session = sessionOf(hosts, account);
      // A deactivated account keeps its sessions, and only its writes are refused.
      const { active } = await callBluesky(session, 'com.atproto.server.getSession', {}, standing);
      if (!active) throw new NetworkError('reconnect', ACCOUNT_CLOSED);
    },

    revoke: ({ credentials }) => endSession(withRefreshToken(credentials)),
  };
}

async function endSession(session: Session): Promise<void> {
  await callBluesky(session, 'com.atproto.server.deleteSession', { body: null }, z.unknown());
}

function readServer(hosts: BlueskyHosts, typed = ''): string {
  const name = typed.trim();
  if (name === '' || /^(?:https:\/\/)?bsky\.app\/?$/i.test(name)) return hosts.home();
  const url = URL.parse(name.includes('://') ? name : `https://${name}`);
  if (!url?.host)
    throw rejection("Give your server's address, such as pds.example.com, or leave that field empty.");
  return isHome(hosts, url.origin) ? hosts.home() : url.origin;
}

async function signIn(
  session: Session,
  { handle = '', password: typed = '' }: Partial<Record<string, string>>,
) {
  const password = typed.trim();
  if (!APP_PASSWORD.test(password))
    throw rejection(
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
    const fault = faultOfSession(given);
    if (!fault) return given;
    // Its tokens are kept nowhere, so the fault matters more than a failure to end it.
    await endSession({ ...session, token: given.refreshJwt }).catch(() => undefined);
    throw rejection(fault);
  } catch (error) {
    if (!hasRemedy(error, 'reconnect')) throw error;
    throw rejection(
      error.message === ACCOUNT_CLOSED
        ? ACCOUNT_CLOSED
        : `Bluesky does not accept that app password for ${identifier}. Check both, or make a new app password.`,
    );
  }
}

/** A main password can have an app password's shape, but its token opens the whole account and says so. */
function faultOfSession({ active, accessJwt }: z.infer<typeof signedIn>): string | undefined {
  if (!active) return ACCOUNT_CLOSED;
  const claims = parseJson(Buffer.from(accessJwt.split('.')[1] ?? '', 'base64url').toString());
  return z.object({ scope: z.literal('com.atproto.access') }).safeParse(claims).success
    ? 'That is your main password. Make an app password in Bluesky, and give that instead.'
    : undefined;
}

async function displayName(session: Session, actor: string) {
  const profile = z.object({ displayName: z.string().max(640).optional() });
  const found = await callBluesky(session, 'app.bsky.actor.getProfile', { query: { actor } }, profile).catch(
    unlessRefused,
  );
  return found?.displayName?.trim();
}
