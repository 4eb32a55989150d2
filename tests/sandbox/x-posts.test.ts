import { expect, test } from 'vitest';
import { DAY, image, MINUTE, startSandbox } from './harness.ts';
import { connectX } from './x-caller.ts';

const TIMELINE = '/users/1800000000000000001/tweets';

test.each([
  ['a link', `${'a'.repeat(256)} https://example.com/${'p'.repeat(100)}`],
  ['a flag and a skin tone', `${'a'.repeat(276)}🇰🇪👍🏾`],
  ['a recent emoji', `${'a'.repeat(278)}🐦‍🔥`],
])('280 with %s fits, and one letter more does not', async (_name, text) => {
  const x = await connectX(await startSandbox());
  expect((await x.tweet(text)).status).toBe(201);
  expect((await x.tweet(`a${text}`)).status).toBe(403);
});

test('a text is taken once a day, even when sent twice at once', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  const answers = await Promise.all([x.tweet('Same'), x.tweet('Same')]);
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(answers.find(({ status }) => status === 403)?.body.detail).toContain('duplicate content');
  box.advance(DAY);
  expect((await (await connectX(box)).tweet('Same')).status).toBe(201);
});

test.each([{}, { text: 'Hi', scheduled: true }, { text: 'Hi', media: { media_ids: ['1'] } }])(
  '%j is an invalid request',
  async (body) => {
    const x = await connectX(await startSandbox());
    expect(await x.post('/tweets', body)).toMatchObject({ status: 400, body: { title: 'Invalid Request' } });
  },
);

test('a photo post reads back escaped, with t.co links', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  expect((await x.upload(Buffer.from('no image'))).status).toBe(400);
  const { id } = (await x.upload(await image('png'))).body.data;
  await x.post('/media/metadata', { id, metadata: { alt_text: { text: 'A teal square' } } });
  await x.post('/tweets', { text: '😀 Tea & cake example.com/menu today', media: { media_ids: [id] } });

  const [post] = (await x.get(`${TIMELINE}?tweet.fields=entities,attachments`)).body.data;
  expect(post.text).toMatch(/^😀 Tea &amp; cake https:\/\/t\.co\/\w+ today https:\/\/t\.co\/\w+$/);
  expect(post.entities.urls[0].expanded_url).toBe('http://example.com/menu');
  expect(post.attachments.media_keys).toEqual([`3_${id}`]);
  expect(await (await box.request(`/x/www/i/web/status/${post.id}`)).text()).toContain('alt="A teal square"');
});

test('the timeline filters by time and pages', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  await x.tweet('Early');
  box.advance(MINUTE);
  for (let n = 1; n <= 6; n++) await x.tweet(`Post ${n}`);
  const path = `${TIMELINE}?max_results=5&start_time=2027-01-04T09:01:00Z`;
  const { meta } = (await x.get(path)).body;
  expect((await x.get(`${path}&pagination_token=${meta.next_token}`)).body.data).toMatchObject([
    { text: 'Post 1' },
  ]);
  expect((await x.get(`${TIMELINE}?start_time=2028-01-01T00:00:00Z`)).body).toEqual({
    meta: { result_count: 0 },
  });
});

test('metrics begin within a minute, and a deleted post is an error inside a 200', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  const [kept, gone] = [(await x.tweet('Kept')).body.data.id, (await x.tweet('Gone')).body.data.id];
  await x.remove(`/tweets/${gone}`);
  box.advance(MINUTE - 1);
  expect((await x.get(`/tweets?ids=${kept},${gone}&tweet.fields=public_metrics`)).body).toMatchObject({
    data: [{ public_metrics: { like_count: 1, reply_count: 0, retweet_count: 0 } }],
    errors: [{ resource_id: gone }],
  });
  const renamed = await x.get(`/tweets/${kept}?post.fields=public_metrics`);
  expect(renamed.body.data.public_metrics.repost_count).toBe(0);
});

test('the 101st post in 15 minutes waits, unless quotas are lifted', async () => {
  const box = await startSandbox();
  const x = await connectX(box);
  for (let n = 0; n < 100; n++) await x.tweet(`Post ${n}`);
  const refused = await x.tweet('One more');
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('x-rate-limit-reset'))).toBe(Date.parse('2027-01-04T09:15:00Z') / 1000);
  await box.control('/quotas', { lifted: true });
  expect((await x.tweet('One more')).status).toBe(201);
});
