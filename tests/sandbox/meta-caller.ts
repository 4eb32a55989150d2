import { createHmac } from 'node:crypto';
import {
  answerOf,
  CLIENT_ID,
  CLIENT_SECRET,
  multipart,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  type Fields,
  type Harness,
} from './harness.ts';

export const PAGE = '110000000000001';
export const INSTAGRAM = '17841400000000001';

const SCOPE = `pages_show_list pages_read_engagement pages_manage_posts pages_read_user_content read_insights
  instagram_basic instagram_content_publish instagram_manage_insights`
  .split(/\s+/)
  .join();

export const INBOX_SCOPE = `${SCOPE} pages_manage_engagement pages_manage_metadata pages_messaging
  instagram_manage_comments instagram_manage_messages instagram_manage_engagement instagram_manage_contents`;

export function dialogPath(changes: Fields = {}): string {
  const query = { client_id: CLIENT_ID, redirect_uri: REDIRECT_URI, state: 'the-state', scope: SCOPE };
  return `/meta/www/v27.0/dialog/oauth?${queryOf({ ...query, ...changes })}`;
}

export async function codeFromMeta(box: Harness, changes: Fields = {}): Promise<string> {
  const body = new URLSearchParams({ decision: 'allow', account: PAGE });
  return redirectOf(await box.request(dialogPath(changes), { method: 'POST', body })).code ?? '';
}

export function askForToken(box: Harness, fields: Fields) {
  const query = { client_id: CLIENT_ID, client_secret: CLIENT_SECRET, redirect_uri: REDIRECT_URI, ...fields };
  return answerOf(box.request(`/meta/graph/v27.0/oauth/access_token?${queryOf(query)}`));
}

export async function connectMeta(box: Harness, changes: Fields = {}) {
  const short = await askForToken(box, { code: await codeFromMeta(box, changes) });
  const long = await askForToken(box, {
    grant_type: 'fb_exchange_token',
    fb_exchange_token: short.body.access_token,
  });
  const user = callerOfGraph(box, long.body.access_token);
  return { user, page: callerOfGraph(box, (await user.get('/me/accounts')).body.data[0].access_token) };
}

export function callerOfGraph(box: Harness, token: string) {
  const proof = { appsecret_proof: createHmac('sha256', CLIENT_SECRET).update(token).digest('hex') };
  const send = (method: string, path: string, query: Fields, body?: URLSearchParams | FormData) =>
    answerOf(
      box.request(`/meta/graph/v27.0${path}?${queryOf({ ...proof, ...query })}`, {
        method,
        body,
        headers: { authorization: `Bearer ${token}` },
      }),
    );
  return {
    token,
    send,
    get: (path: string, query: Fields = {}) => send('GET', path, query),
    post: (path: string, form: Fields) => send('POST', path, {}, new URLSearchParams(form)),
    remove: (path: string) => send('DELETE', path, {}),
    upload: (bytes: Buffer, form: Fields) =>
      send('POST', `/${PAGE}/photos`, {}, multipart('source', bytes, form)),
  };
}

export function codesOf({ body }: { body: { error?: { code: number; error_subcode?: number } } }): string {
  return [body.error?.code, body.error?.error_subcode].filter(Boolean).join('/');
}
