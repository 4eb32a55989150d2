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

const APP = { client_id: 'sandbox-threads', redirect_uri: REDIRECT_URI };
const SECRET = { client_secret: 'sandbox-threads-secret' };
const SCOPE = 'basic content_publish manage_replies read_replies manage_insights manage_mentions delete'
  .split(' ')
  .map((name) => `threads_${name}`)
  .join(',');

async function connect(box: Harness, consent = {}) {
  await box.control('/consent', { auto: true, ...consent });
  const call = (method: string, path: string, fields: Fields) =>
    answerOf(box.request(`/threads/api${path}?${queryOf(fields)}`, { method }));
  const query = queryOf({ ...APP, scope: SCOPE, response_type: 'code', state: 's' });
  const { code = '' } = redirectOf(await box.request(`/threads/www/oauth/authorize?${query}`));
  const short = await call('POST', '/oauth/access_token', {
    ...APP,
    ...SECRET,
    grant_type: 'authorization_code',
    code,
  });
  const long = await call('GET', '/access_token', {
    ...SECRET,
    grant_type: 'th_exchange_token',
    access_token: short.body.access_token,
  });
  const { access_token } = long.body;
  const send = async (method: string, path: string, fields: Fields = {}) =>
    (await call(method, `/v1.0${path}`, { ...fields, access_token })).body;
  const create = (fields: Fields) => send('POST', '/me/threads', { media_type: 'TEXT', ...fields });
  const publish = ({ id }: { id: string }) => send('POST', '/me/threads_publish', { creation_id: id });
  return {
    send,
    create,
    publish,
    get: (path: string, fields?: Fields) => send('GET', path, fields),
    post: async (fields: Fields) => publish(await create(fields)),
    status: ({ id }: { id: string }) => send('GET', `/${id}`, { fields: 'status,error_message' }),
    refresh: async () =>
      (await call('GET', '/refresh_access_token', { grant_type: 'th_refresh_token', access_token })).body,
  };
}

test('a token is refreshed only between its first day and its last', async () => {
  const box = await startSandbox();
  const { refresh, create } = await connect(box, { without: ['threads_manage_replies'] });
  expect((await create({ text: 'Hi', reply_to_id: '1' })).error.code).toBe(10);
  expect((await refresh()).error.code).toBe(100);
  box.advance(DAY);
  expect((await refresh()).expires_in).toBe(5_184_000);
  box.advance(59 * DAY);
  expect((await refresh()).error.code).toBe(190);
});

test('words are checked when the container is made', async () => {
  const { create } = await connect(await startSandbox());
  const links = [1, 2, 3, 4, 5].map((number) => `https://example.com/${number}`).join(' ');
  for (const text of [`${'é'.repeat(492)}🇰🇪`, `${links} ${links}`])
    expect(await create({ text })).toHaveProperty('id');
  const refused: [Fields, string][] = [
    [{ text: `${'a'.repeat(493)}🇰🇪` }, 'at most 500'],
    [{ text: links, link_attachment: 'https://example.com/6' }, 'LINK_LIMIT_EXCEEDED'],
    [{ text: 'Hi', topic_tag: 'R&B' }, 'topic_tag'],
    [{ text: 'Hi', reply_control: 'nobody' }, 'reply_control'],
    [{ text: 'Hi', alt_text: 'Nothing' }, 'alt_text'],
    [{ text: 'Hi', reply_to_id: '1' }, 'does not exist'],
  ];
  for (const [fields, cause] of refused) expect((await create(fields)).error.message).toContain(cause);
});

test('containers must finish, are published once, and expire', async () => {
  const box = await startSandbox();
  const { create, publish, status, get } = await connect(box);
  const photo = { media_type: 'IMAGE', is_carousel_item: 'true' };
  const clip = async (seconds: number) =>
    create({ ...photo, media_type: 'VIDEO', video_url: box.host(await video({ seconds, bytes: 200_000 })) });
  expect(await create({ ...photo, image_url: box.host(await image('webp')) })).toHaveProperty('error');
  expect(await status(await clip(301))).toMatchObject({ status: 'ERROR', error_message: 'INVALID_DURATION' });

  const items = [await create({ ...photo, image_url: box.host(await image('png')) }), await clip(4)];
  const album = { media_type: 'CAROUSEL', children: items.map(({ id }) => id).join(',') };
  expect((await create(album)).error.error_subcode).toBe(4279004);
  for (const item of items) await status(item);
  const [carousel, unused] = [await create(album), await create({ text: 'Later' })];
  expect((await publish(carousel)).error.error_subcode).toBe(4279009);
  box.advance(2000);
  await box.control('/faults', { service: 'threads', fault: 'accept-then-drop' });
  await expect(publish(carousel)).rejects.toThrow('fetch failed');
  expect((await publish(carousel)).error.code).toBe(100);
  box.advance(DAY);
  expect(await status(carousel)).toMatchObject({ status: 'PUBLISHED' });
  expect(await status(unused)).toMatchObject({ status: 'EXPIRED' });
  const { data } = await get('/me/threads', { fields: 'media_type,permalink' });
  expect(data).toMatchObject([{ media_type: 'CAROUSEL_ALBUM' }]);
  expect((await fetch(data[0].permalink)).status).toBe(200);
});

test('replies are posts, listed apart, and only those at the top can be hidden', async () => {
  const box = await startSandbox();
  const { post, get, send } = await connect(box);
  const root = await post({ text: 'Shoes' });
  const part = await post({ text: 'More', reply_to_id: root.id });
  const top = await make(box, '/comment', { postId: root.id, text: 'bei?' });
  const deep = await make(box, '/comment', { postId: part.id, text: 'hm' });
  const answer = await post({ text: '900', reply_to_id: top });
  const mention = await make(box, '/mention', { network: 'threads', text: 'Try them' });
  const ids = async (path: string, fields?: Fields) => (await get(path, fields)).data.map(({ id }) => id);
  expect(await ids('/me/threads')).toEqual([root.id]);
  expect(await ids('/me/replies')).toEqual([answer.id, part.id]);
  expect(await ids('/me/mentions')).toEqual([mention]);
  expect(await ids(`/${root.id}/replies`, { reverse: 'false' })).toEqual([part.id, top]);
  const { paging } = await get(`/${root.id}/conversation`, { limit: '1' });
  expect(await ids(`/${root.id}/conversation`, { after: paging.cursors.after })).toEqual([
    deep,
    top,
    part.id,
  ]);
  expect(await get(`/${root.id}/conversation`, paging.cursors)).toHaveProperty('error');

  expect(await send('POST', `/${deep}/manage_reply`, { hide: 'true' })).toHaveProperty('error');
  await send('POST', `/${top}/manage_reply`, { hide: 'true' });
  expect(await get(`/${top}`, { fields: 'hide_status,root_post' })).toMatchObject({
    hide_status: 'HIDDEN',
    root_post: root,
  });
  expect((await send('DELETE', `/${top}`)).error.error_subcode).toBe(33);
  const stranger = await connect(box, { account: 'sample.salon.threads' });
  expect((await stranger.get(`/${root.id}`)).error.error_subcode).toBe(33);
  expect((await box.control('/calls')).body.threads).toMatchObject({ publish: 2, comment: 1, reply: 1 });
});

test('the publishing limit moves with the day, and a retired metric fails its call', async () => {
  const box = await startSandbox();
  const { post, get, send } = await connect(box);
  const usage = async () => (await get('/me/threads_publishing_limit')).data[0].quota_usage;
  const { id } = await post({ text: 'One' });
  box.advance(DAY / 2);
  await send('DELETE', `/${(await post({ text: 'Two' })).id}`);
  expect(await usage()).toBe(2);
  box.advance(DAY / 2);
  expect(await usage()).toBe(1);

  await box.control('/metrics', { retired: ['shares'] });
  expect((await get(`/${id}/insights`, { metric: 'likes' })).data[0].values[0].value).toBeGreaterThan(0);
  expect((await get(`/${id}/insights`, { metric: 'likes,shares' })).error.code).toBe(100);
  expect((await get('/me/threads_insights', { metric: 'views', since: '1' })).error.code).toBe(100);
});
