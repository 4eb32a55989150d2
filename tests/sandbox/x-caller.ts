import { createHash } from 'node:crypto';
import {
  answerOf,
  CLIENT_ID,
  CLIENT_SECRET,
  json,
  multipart,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  type Fields,
  type Harness,
} from './harness.ts';

const VERIFIER = 'v'.repeat(43);

export function authorizePath(changes: Fields = {}): string {
  return `/x/www/i/oauth2/authorize?${queryOf({
    response_type: 'code',
    client_id: CLIENT_ID,
    redirect_uri: REDIRECT_URI,
    scope: 'tweet.read users.read tweet.write media.write offline.access',
    state: 'the-state',
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
    ...changes,
  })}`;
}

export async function codeFromX(box: Harness, changes: Fields = {}): Promise<string> {
  const body = new URLSearchParams({ decision: 'allow', account: '1800000000000000001' });
  return redirectOf(await box.request(authorizePath(changes), { method: 'POST', body })).code ?? '';
}

export function oauth(box: Harness, call: 'token' | 'revoke', form: Fields, secret = CLIENT_SECRET) {
  const headers = { authorization: `Basic ${btoa(`${CLIENT_ID}:${secret}`)}` };
  return answerOf(
    box.request(`/x/api/2/oauth2/${call}`, { method: 'POST', headers, body: new URLSearchParams(form) }),
  );
}

export function exchange(box: Harness, code: string, changes: Fields = {}) {
  const form = {
    grant_type: 'authorization_code',
    code,
    redirect_uri: REDIRECT_URI,
    code_verifier: VERIFIER,
  };
  return oauth(box, 'token', { ...form, ...changes });
}

export async function connectX(box: Harness, changes: Fields = {}) {
  const { body } = await exchange(box, await codeFromX(box, changes));
  return { ...callerOfX(box, body.access_token), tokens: body };
}

export function callerOfX(box: Harness, token: string) {
  const headers = { authorization: `Bearer ${token}` };
  const send = (path: string, init: RequestInit) => answerOf(box.request(`/x/api/2${path}`, init));
  return {
    get: (path: string) => send(path, { headers }),
    post: (path: string, body: unknown) => send(path, json(body, headers)),
    put: (path: string, body: unknown) => send(path, { ...json(body, headers), method: 'PUT' }),
    remove: (path: string) => send(path, { method: 'DELETE', headers }),
    tweet: (text: string) => send('/tweets', json({ text }, headers)),
    upload: (bytes: Buffer) =>
      send('/media/upload', {
        method: 'POST',
        headers,
        body: multipart('media', bytes, { media_category: 'tweet_image' }),
      }),
  };
}
