import { expect, test } from 'vitest';
import { make, MINUTE, startSandbox } from './harness.ts';
import { codesOf, connectMeta, INBOX_SCOPE, INSTAGRAM, PAGE } from './meta-caller.ts';

async function start(network: string) {
  const box = await startSandbox();
  await box.control('/visitors', { enabled: false });
  const postId = await make(box, '/post', { network, text: 'Shoes' });
  const comment = (text: string, more = {}) => make(box, '/comment', { postId, text, ...more });
  return { box, postId, comment, ...(await connectMeta(box, { scope: INBOX_SCOPE })) };
}

test('Facebook lists comments post by post, flat only as a stream, and not to a user token', async () => {
  const { box, postId, comment, page, user } = await start('Facebook');
  const first = await comment('bei?');
  box.advance(MINUTE);
  const second = await comment('na hii?', { parentId: first });
  const { id: answer } = (await page.post(`/${second}/comments`, { message: 'KES 900' })).body;
  const list = async (query = {}, caller = page) =>
    (await caller.get(`/${PAGE}_${postId}/comments`, { fields: 'parent{id}', ...query })).body.data;

  expect(await list()).toEqual([{ id: first }]);
  expect(
    await list({ filter: 'stream', since: '2027-01-04T09:00:30Z', order: 'reverse_chronological' }),
  ).toEqual([
    { id: answer, parent: { id: first } },
    { id: second, parent: { id: first } },
  ]);
  expect(await list({}, user)).toEqual([]);
  expect(codesOf(await page.get(`/${PAGE}/comments`))).toBe('100/33');
  await box.control('/meta/page', { withoutTasks: ['MODERATE'] });
  expect(codesOf(await page.get(`/${postId}/comments`))).toBe('1/2853006');
});

test('comments inside the list of posts have a total and a next page that opens', async () => {
  const { comment, page } = await start('facebook');
  for (const text of ['One', 'Two']) await comment(text);
  const fields = 'comments.filter(stream).limit(1).summary(true){message}';
  const [{ comments }] = (await page.get(`/${PAGE}/published_posts`, { fields })).body.data;
  expect(comments).toMatchObject({ data: [{ message: 'One' }], summary: { total_count: 2 } });
  const next = await fetch(comments.paging.next, { headers: { authorization: `Bearer ${page.token}` } });
  expect(await next.json()).toMatchObject({ data: [{ message: 'Two' }] });
});

test('Facebook likes and hides a visitor’s comment, and a deleted one takes its replies along', async () => {
  const { box, comment, page } = await start('facebook');
  const id = await comment('Spam');
  const own = await make(box, '/answer', { id, text: 'Please stop' });
  await page.post(`/${id}/likes`, {});
  await page.post(`/${id}`, { is_hidden: 'true' });
  await box.control('/edit', { id, text: 'Sorry' });
  expect((await page.get(`/${id}`, { fields: 'message,user_likes,is_hidden' })).body).toEqual({
    id,
    message: 'Sorry',
    user_likes: true,
    is_hidden: true,
  });
  expect(codesOf(await page.post(`/${own}`, { is_hidden: 'true' }))).toBe('200');
  await box.control('/delete', { id });
  expect(codesOf(await page.get(`/${own}`))).toBe('100/33');
});

test('a post that tags the Page is listed under tagged', async () => {
  const { box, page } = await start('facebook');
  const id = await make(box, '/mention', { network: 'facebook', text: 'Try this cafe' });
  expect((await page.get(`/${PAGE}/tagged`)).body.data).toMatchObject([{ id, message: 'Try this cafe' }]);
});

test('Instagram lists 50 top-level comments a page, newest first, and counts replies too', async () => {
  const { postId, comment, page } = await start('instagram');
  const oldest = await comment('0');
  for (let number = 1; number <= 50; number++) await comment(String(number));
  await comment('A late reply', { parentId: oldest });
  const query = { fields: 'text,replies{text}', limit: '100' };
  const { data, paging } = (await page.get(`/${postId}/comments`, query)).body;
  expect(data).toHaveLength(50);
  expect(data[0].text).toBe('50');
  expect(
    (await page.get(`/${postId}/comments`, { ...query, after: paging.cursors.after })).body.data,
  ).toMatchObject([{ id: oldest, replies: { data: [{ text: 'A late reply' }] } }]);
  expect((await page.get(`/${postId}`, { fields: 'comments_count' })).body.comments_count).toBe(52);
});

test('Instagram takes a like from the user token only, and no reply to a hidden comment', async () => {
  const { box, comment, page, user } = await start('instagram');
  const id = await comment('bei?');
  expect(codesOf(await page.post(`/${INSTAGRAM}/likes`, { comment_id: id }))).toBe('100');
  await user.post(`/${INSTAGRAM}/likes`, { comment_id: id });
  await page.post(`/${id}`, { hide: 'true' });
  expect(codesOf(await page.post(`/${id}/replies`, { message: 'KES 900' }))).toBe('100');
  expect((await box.control('/comments')).body).toMatchObject([{ id, liked: true, hidden: true }]);
});

test('faults strike replies, which are listed without first comments and outlive a restart', async () => {
  const { box, postId, comment, page } = await start('facebook');
  const id = await comment('bei?');
  await page.post(`/${postId}/comments`, { message: 'Order below' });
  await box.control('/faults', { service: 'facebook', fault: 'rate-limit' });
  expect(codesOf(await page.post(`/${id}/comments`, { message: 'Throttled' }))).toBe('80001');
  await box.control('/faults', { service: 'facebook', fault: 'accept-then-drop' });
  await expect(page.post(`/${id}/comments`, { message: 'KES 900' })).rejects.toThrow('fetch failed');

  await box.app.close();
  expect((await (await startSandbox(box.dataDir)).control('/replies')).body).toMatchObject([
    { network: 'facebook', private: false, text: 'KES 900', answers: id },
  ]);
});
