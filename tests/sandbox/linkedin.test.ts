import { expect, test } from 'vitest';
import {
  answerOf,
  DAY,
  image,
  make,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  startSandbox,
  type Fields,
  type Harness,
} from './harness.ts';
import { video } from './video.ts';

const PAGE = 'urn:li:organization:7000000001';
const MEMBER = 'urn:li:person:sample-000000001';
const SELF_SERVE = { client_id: 'sandbox-linkedin', scope: 'openid profile w_member_social' };
const PAGES = {
  client_id: 'sandbox-linkedin-pages',
  scope:
    'w_organization_social r_organization_social w_organization_social_feed r_organization_social_feed rw_organization_admin',
};

const encode = (urn: string) => encodeURIComponent(urn).replace('(', '%28').replace(')', '%29');

function authorize(box: Harness, app: Fields) {
  const query = queryOf({ ...app, response_type: 'code', redirect_uri: REDIRECT_URI, state: 's' });
  return box.request(`/linkedin/www/oauth/v2/authorization?${query}`);
}

async function connect(box: Harness, app = PAGES) {
  await box.control('/consent', { auto: true });
  const { code = '' } = redirectOf(await authorize(box, app));
  const grant = (form: Fields) => {
    const body = new URLSearchParams({
      ...form,
      client_id: app.client_id,
      client_secret: `${app.client_id}-secret`,
    });
    return answerOf(box.request('/linkedin/www/oauth/v2/accessToken', { method: 'POST', body }));
  };
  const tokens = (await grant({ grant_type: 'authorization_code', code, redirect_uri: REDIRECT_URI })).body;
  const bearer = { authorization: `Bearer ${tokens.access_token}` };
  async function send(method: string, path: string, body?: object, more: Fields = {}) {
    const versions = { 'linkedin-version': '202610', 'x-restli-protocol-version': '2.0.0' };
    const headers = { ...bearer, ...versions, 'content-type': 'application/json', ...more };
    const response = await box.request(`/linkedin/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const id = response.headers.get('x-restli-id') ?? '';
    return { status: response.status, id, body: JSON.parse((await response.text()) || 'null') };
  }
  const post = (commentary: string, more: object = {}, headers: Fields = {}) => {
    const author = app === PAGES ? PAGE : MEMBER;
    const fixed = {
      visibility: 'PUBLIC',
      distribution: { feedDistribution: 'MAIN_FEED' },
      lifecycleState: 'PUBLISHED',
    };
    return send('POST', '/rest/posts', { author, commentary, ...fixed, ...more }, headers);
  };
  return { tokens, bearer, grant, send, post, get: (path: string) => send('GET', path) };
}

function put(url: string, bytes: Buffer, headers: Fields = {}) {
  const type = { 'content-type': 'application/octet-stream' };
  return fetch(url, { method: 'PUT', headers: { ...type, ...headers }, body: new Uint8Array(bytes) });
}

test('a self-serve app writes as the member, and does little else', async () => {
  const box = await startSandbox();
  expect((await authorize(box, { ...SELF_SERVE, scope: PAGES.scope })).status).toBe(400);
  const { tokens, get, post, send } = await connect(box, SELF_SERVE);
  expect(tokens.refresh_token).toBeUndefined();
  expect(MEMBER).toContain((await get('/v2/userinfo')).body.sub);
  const { id } = await post('Hello');
  expect((await post('Hello', { author: PAGE })).status).toBe(403);
  expect((await get(`/rest/posts?q=author&author=${encode(MEMBER)}`)).status).toBe(403);
  const comment = (api: string) =>
    send('POST', `/${api}/socialActions/${encode(id)}/comments`, {
      actor: MEMBER,
      object: id,
      message: { text: 'First' },
    });
  expect((await comment('rest')).body.message).toContain('partnerApiSocialActions.CREATE');
  await comment('v2');
  expect((await box.control('/posts')).body).toMatchObject([
    { account: 'sample-cafe-owner', comments: ['First'] },
  ]);
  for (const path of [`/feed/update/${id}/`, '/in/me', '/in/sample-cafe-owner']) {
    expect(await (await box.request(`/linkedin/www${path}`)).text(), path).toContain('Hello');
  }
  expect((await box.request('/linkedin/www/company/7000000001')).status).toBe(200);
});

test('tokens end with other scopes, with the app’s removal, and a year after consent', async () => {
  const box = await startSandbox();
  const first = await connect(box, { ...PAGES, scope: 'rw_organization_admin' });
  const second = await connect(box);
  expect((await first.get('/rest/organizations/7000000001')).status).toBe(401);
  expect((await second.get('/rest/organizations/7000000002')).status).toBe(403);
  await box.control('/deauthorize', { service: 'linkedin', account: PAGE });
  expect((await second.post('Hello')).status).toBe(401);

  const { grant, tokens } = await connect(box);
  const refresh = () => grant({ grant_type: 'refresh_token', refresh_token: tokens.refresh_token });
  box.advance(364 * DAY);
  expect((await refresh()).body.refresh_token_expires_in).toBe(86_400);
  box.advance(DAY);
  expect((await refresh()).body.error).toBe('invalid_request');
});

test('headers, encoding, length and duplicates are checked', async () => {
  const box = await startSandbox();
  const { post, get } = await connect(box);
  expect((await post('A', {}, { 'linkedin-version': '202601' })).status).toBe(426);
  expect((await post('A', {}, { 'linkedin-version': '' })).body.code).toBe('VERSION_MISSING');
  expect((await post('A', {}, { 'x-restli-protocol-version': '' })).status).toBe(400);
  expect((await post('A', { visibility: undefined })).body.code).toBe('MISSING_FIELD');
  expect((await post('😀'.repeat(1501))).body.code).toBe('FIELD_LENGTH_TOO_LONG');
  const { id } = await post('A');
  expect(await post('A')).toMatchObject({ status: 422, body: { message: expect.stringContaining(id) } });
  expect((await get(`/rest/posts/${id}`)).status).toBe(400);
  expect((await get(`/rest/posts?q=author&author=${PAGE}`)).status).toBe(400);

  const statistics = (list: string) =>
    get(
      `/rest/organizationalEntityShareStatistics?q=organizationalEntity&organizationalEntity=${encode(PAGE)}&${list}`,
    );
  expect((await statistics(`shares=List(${encode(id)})`)).body.elements).toEqual([]);
  box.advance(DAY);
  expect((await statistics(`shares=List(${encode(id)})`)).body.elements).toMatchObject([{ share: id }]);
  expect((await statistics(`ugcPosts=List(${encode(id)})`)).status).toBe(400);
  expect((await statistics(`shares=${encode(`List(${id})`)}`)).status).toBe(400);
});

test('an unescaped character cuts a post short, and an edit too', async () => {
  const box = await startSandbox();
  const { post, get, send } = await connect(box);
  const { id } = await post(String.raw`Tea \(hot\) #chai at @[Sample Cafe](${PAGE}) (today) only`);
  expect((await box.control('/posts')).body[0].text).toBe('Tea (hot) #chai at Sample Cafe ');
  expect((await get(`/rest/posts?q=author&author=${encode(PAGE)}`)).body.elements[0].commentary).toBe(
    String.raw`Tea \(hot\) {hashtag|\#|chai} at @[Sample Cafe](${PAGE}) `,
  );
  const path = `/rest/posts/${encode(id)}`;
  const patch = { patch: { $set: { commentary: 'snake_case' } } };
  expect((await send('POST', path, patch)).status).toBe(400);
  await send('POST', path, patch, { 'x-restli-method': 'PARTIAL_UPDATE' });
  expect((await box.control('/posts')).body[0].text).toBe('snake');
  expect((await send('DELETE', path)).status).toBe(204);
  expect((await send('DELETE', path)).status).toBe(204);
});

test('an image needs the token, and a video its parts in order and time to process', async () => {
  const box = await startSandbox();
  const { post, get, send, bearer } = await connect(box);
  const begin = async (kind: string, more = {}) =>
    (
      await send('POST', `/rest/${kind}?action=initializeUpload`, {
        initializeUploadRequest: { owner: PAGE, ...more },
      })
    ).body.value;
  const photo = await begin('images');
  const withMedia = (id: string) => post('Look', { content: { media: { id } } });
  expect((await put(photo.uploadUrl, await image('png'))).status).toBe(401);
  expect((await put(photo.uploadUrl, await image('webp'), bearer)).status).toBe(415);
  expect((await withMedia(photo.image)).body.code).toBe('MEDIA_ASSET_WAITING_UPLOAD');
  await put(photo.uploadUrl, await image('png'), bearer);
  expect((await post('Look', { content: { multiImage: { images: [{ id: photo.image }] } } })).status).toBe(
    400,
  );
  await withMedia(photo.image);

  const file = await video({ bytes: 4_200_000 });
  const {
    video: urn,
    uploadToken,
    uploadInstructions,
  } = await begin('videos', { fileSizeBytes: file.length });
  const etags: unknown[] = [];
  for (const { uploadUrl, firstByte, lastByte } of uploadInstructions) {
    const part = file.subarray(firstByte, lastByte + 1);
    expect((await put(uploadUrl, part, bearer)).status).toBe(400);
    etags.push((await put(uploadUrl, part)).headers.get('etag'));
  }
  const finalize = (uploadedPartIds: unknown[]) =>
    send('POST', '/rest/videos?action=finalizeUpload', {
      finalizeUploadRequest: { video: urn, uploadToken, uploadedPartIds },
    });
  expect((await finalize(etags.toReversed())).status).toBe(400);
  await finalize(etags);
  expect((await withMedia(urn)).status).toBe(201);
  expect((await box.control('/posts')).body).toHaveLength(1);
  expect((await get(`/rest/videos/${encode(urn)}`)).body.status).toBe('AVAILABLE');
  expect((await withMedia(urn)).id).toBe(`urn:li:ugcPost:${(await box.control('/posts')).body[1].id}`);
});

test('faults strike posts and replies, and give no id away', async () => {
  const box = await startSandbox();
  const { post, get, send } = await connect(box);
  await box.control('/faults', { service: 'linkedin', fault: 'accept-then-500' });
  expect(await post('Shoes')).toMatchObject({ status: 500, id: '' });
  const [{ id: postId }] = (await box.control('/posts')).body;
  const parentComment = await make(box, '/comment', { postId, text: 'bei?' });
  const object = `urn:li:share:${postId}`;
  expect((await get(`/rest/socialActions/${encode(object)}/comments`)).body.elements).toMatchObject([
    { commentUrn: parentComment, actor: expect.stringContaining('urn:li:person:') },
  ]);
  expect((await get(`/rest/socialActions/${encodeURIComponent(parentComment)}/comments`)).status).toBe(400);

  const path = `/rest/socialActions/${encode(parentComment)}/comments`;
  await box.control('/faults', { service: 'linkedin', fault: 'accept-then-drop' });
  await expect(
    send('POST', path, { actor: PAGE, object, parentComment, message: { text: '900' } }),
  ).rejects.toThrow('fetch failed');
  expect((await get(path)).body.elements).toMatchObject([{ actor: PAGE, message: { text: '900' } }]);
});
