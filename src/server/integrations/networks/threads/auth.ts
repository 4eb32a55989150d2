import { z } from 'zod';
import { after, DAY, HOUR, SECOND } from '../../../../domain/time/durations.ts';
import type { Credentials } from '../account.ts';
import type { Auth } from '../auth.ts';
import { callNetwork, readAnswer, type Answer } from '../call-network.ts';
import { withId } from '../meta/graph.ts';
import { personOfSignedRequest } from '../meta/signed-request.ts';
import { MissingPermission, NetworkError } from '../outcome.ts';
import { allowEverything, threadsApi, type Fields, type ThreadsApp } from './api.ts';
import { createContainer } from './containers.ts';

const SCOPES = [
  'threads_basic',
  'threads_content_publish',
  'threads_manage_replies',
  'threads_read_replies',
  'threads_manage_mentions',
  'threads_manage_insights',
  'threads_delete',
];

// A token lasts 60 days and cannot be renewed once it has run out, so `expiresAt` is set far earlier.
const RENEW_AFTER = 7 * DAY;
const YOUNGEST_RENEWED = DAY;
const RENEW_AGAIN_AFTER = HOUR;

const shortLived = z.object({ access_token: z.string() });
const longLived = shortLived.extend({ expires_in: z.number() });
const profile = withId.extend({ username: z.string(), name: z.string().optional() });

export function threadsAuth(app: ThreadsApp): Auth {
  const exchangeCode = (code: string, redirectUri: string) =>
    callNetwork('Threads', `${app.api()}/oauth/access_token`, {
      method: 'POST',
      body: new URLSearchParams({
        client_id: app.clientId,
        client_secret: app.clientSecret,
        grant_type: 'authorization_code',
        redirect_uri: redirectUri,
        code,
      }),
    });

  async function requestLongLived(path: string, query: Fields, now: Date): Promise<Credentials> {
    const url = `${app.api()}/${path}?${new URLSearchParams(query).toString()}`;
    const given = readToken(longLived, await callNetwork('Threads', url, {}));
    return {
      accessToken: given.access_token,
      expiresAt: after(now, Math.min(RENEW_AFTER, (given.expires_in * SECOND) / 2)).toISOString(),
      extra: { issuedAt: now.toISOString() },
    };
  }

  return {
    authorizeUrl({ state, redirectUri }) {
      const query = new URLSearchParams({
        client_id: app.clientId,
        redirect_uri: redirectUri,
        scope: SCOPES.join(','),
        response_type: 'code',
        state,
      });
      return `${app.site('www')}/oauth/authorize?${query.toString()}`;
    },

    async connect({ answer: { code = '' }, redirectUri, now }) {
      const first = readToken(shortLived, await exchangeCode(code.replace(/#_$/, ''), redirectUri));
      const credentials = await requestLongLived(
        'access_token',
        {
          grant_type: 'th_exchange_token',
          client_secret: app.clientSecret,
          access_token: first.access_token,
        },
        now,
      );
      const api = threadsApi(app, { credentials }, () => new MissingPermission());
      // The exchange gives the id too, but as a number that may be too long for JavaScript's.
      const { id, username, name } = await api.call('GET', 'me', { fields: 'id,username,name' }, profile);
      // No answer lists what was granted. A container needs the permission to publish, and nobody ever sees it.
      await createContainer(api, { media_type: 'TEXT', text: 'Chapisha' }).catch(unlessOfNetwork);
      return [{ id, name: name || username, handle: username, grantor: `threads:${id}`, credentials }];
    },

    /** A renewal that fails leaves the token, which has weeks to live. If it is dead, its next call says so. */
    async refresh(old, now) {
      if (now < after(new Date(old.extra?.issuedAt ?? 0), YOUNGEST_RENEWED)) return old;
      const query = { grant_type: 'th_refresh_token', access_token: old.accessToken };
      const renewed = await requestLongLived('refresh_access_token', query, now).catch(unlessOfNetwork);
      return renewed ?? { ...old, expiresAt: after(now, RENEW_AGAIN_AFTER).toISOString() };
    },

    async check(account) {
      const api = threadsApi(app, account, () => new NetworkError('reconnect', allowEverything('post')));
      await api.call('GET', 'me', { fields: 'id' }, withId);
    },

    /** Offers a made-up code. If Threads objects to anything but our app, it has accepted that. */
    async checkApp() {
      const { status, body } = await exchangeCode('chapisha-doctor', 'https://example.com/');
      if (status >= 500 || body === undefined)
        throw new Error(`It answered with status ${status}. Try again later.`);
      if (/client.?(?:id|secret)|app.?id|application|platform app/i.test(JSON.stringify(body)))
        throw new Error(
          "Threads refuses THREADS_APP_ID and THREADS_APP_SECRET. Copy the Threads pair from the app's basic settings.",
        );
    },

    // Threads has no call for it. The token is dropped here, and runs out there.
    revoke: () => Promise.resolve(),

    grantorOf(signedRequest) {
      const person = personOfSignedRequest(signedRequest, app.clientSecret);
      return person && `threads:${person}`;
    },
  };
}

/** A refusal's own words are left out, since they can quote the secret or the token. */
function readToken<Shape>(shape: z.ZodType<Shape>, answer: Answer): Shape {
  if (answer.status >= 300)
    throw new NetworkError('retry', `Threads gave no token (status ${answer.status}).`);
  return readAnswer('Threads', shape, answer);
}

function unlessOfNetwork(error: unknown): undefined {
  if (!(error instanceof NetworkError)) throw error;
}
