import { expect, test } from 'vitest';
import { DAY, image, MINUTE, startSandbox } from './harness.ts';
import { codesOf, connectMeta, PAGE } from './meta-caller.ts';

const FEED = `/${PAGE}/feed`;

test('a post is listed, has a permalink that opens, and cannot follow itself', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const { id } = (await page.post(FEED, { message: 'Open today' })).body;
  const { data } = (
    await page.get(`/${PAGE}/published_posts`, { fields: 'message,created_time,permalink_url' })
  ).body;
  expect(data).toMatchObject([{ id, message: 'Open today', created_time: '2027-01-04T09:00:00+0000' }]);
  expect(await (await fetch(data[0].permalink_url)).text()).toContain('Open today');
  expect(await (await box.request(`/meta/www/${id}`)).text()).toContain('Open today');
  expect(codesOf(await page.post(FEED, { message: 'Open today' }))).toBe('506');
  await page.remove(`/${id}`);
  expect(codesOf(await page.get(`/${id}`))).toBe('100/33');
});

test('publishing needs the Page token and its scope', async () => {
  const { user, page } = await connectMeta(await startSandbox(), { scope: 'pages_show_list' });
  expect(codesOf(await user.post(FEED, { message: 'Hi' }))).toBe('190/2069032');
  expect(codesOf(await page.post(FEED, { message: 'Hi' }))).toBe('200');
});

test('unpublished photos join one post, once', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const first = await page.upload(await image('jpeg'), { published: 'false' });
  const second = await page.post(`/${PAGE}/photos`, {
    url: box.host(await image('png')),
    published: 'false',
  });
  const [a = '', b = ''] = [first, second].map(({ body }) => JSON.stringify({ media_fbid: body.id }));
  expect((await box.control('/posts')).body).toEqual([]);

  const post = await page.post(FEED, { message: 'Two', 'attached_media[0]': a, 'attached_media[1]': b });
  expect((await box.control('/posts')).body).toMatchObject([
    { media: [{ type: 'image/jpeg' }, { type: 'image/png' }] },
  ]);
  expect((await page.get(`/${first.body.id}`, { fields: 'page_story_id' })).body.page_story_id).toBe(
    post.body.id,
  );
  expect(codesOf(await page.post(FEED, { attached_media: `[${a}]` }))).toBe('100/1366051');
  expect((await box.control('/calls')).body.facebook.publish).toBe(2);
});

test('a photo publishes at once by default, but not a WebP', async () => {
  const { page } = await connectMeta(await startSandbox());
  expect((await page.upload(await image('jpeg'), { caption: 'One' })).body.post_id).toContain(`${PAGE}_`);
  expect(codesOf(await page.upload(await image('webp'), {}))).toBe('100/1366046');
});

test('totals begin within a minute, with no shares key until there is a share', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const { id } = (await page.post(FEED, { message: 'Hi' })).body;
  box.advance(MINUTE - 1);
  const fields = 'shares,reactions.limit(0).summary(total_count),comments.limit(0).summary(total_count)';
  const total = (total_count: number) => ({ data: [], summary: { total_count } });
  expect((await page.get(`/${id}`, { fields })).body).toEqual({
    id,
    reactions: total(1),
    comments: total(0),
  });
});

test('one retired metric fails the whole insights call', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box);
  const { id } = (await page.post(FEED, { message: 'Hi' })).body;
  const ask = (metric: string) => page.get(`/${id}/insights`, { metric });
  box.advance(DAY);
  await box.control('/metrics', { retired: ['post_clicks'] });
  expect(codesOf(await ask('post_media_view,post_clicks'))).toBe('100');
  expect(codesOf(await ask('post_impressions'))).toBe('100');
  expect((await ask('post_media_view')).body.data[0].values[0].value).toBeGreaterThan(0);
});

test('Page insights give a value a day, for at most 90 days', async () => {
  const { page } = await connectMeta(await startSandbox());
  const ask = (since: string) =>
    page.get(`/${PAGE}/insights`, { metric: 'page_follows', period: 'day', since, until: '2027-01-04' });
  expect((await ask('2027-01-01')).body.data[0].values).toHaveLength(3);
  expect(codesOf(await ask('2026-01-01'))).toBe('100');
});
