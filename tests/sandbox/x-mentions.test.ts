import { expect, test } from 'vitest';
import { make, startSandbox } from './harness.ts';
import { connectX } from './x-caller.ts';

const USER = '/users/1800000000000000001';

async function start() {
  const box = await startSandbox();
  const x = await connectX(box, { scope: 'tweet.read users.read tweet.write tweet.moderate.write' });
  const postId = (await x.tweet('Shoes')).body.data.id;
  return {
    box,
    x,
    postId,
    comment: (text: string, more = {}) => make(box, '/comment', { postId, text, ...more }),
    answer: (id: string, text: string) => x.post('/tweets', { text, reply: { in_reply_to_tweet_id: id } }),
  };
}

test('mentions come after since_id with their authors, and each is charged once a day', async () => {
  const { box, x, postId, comment } = await start();
  const seen = await make(box, '/mention', { text: 'Try @sample_cafe' });
  const id = await comment('bei & size?', { author: 'Sample Juma' });
  const path = `${USER}/mentions?since_id=${seen}&expansions=author_id&tweet.fields=conversation_id`;
  await x.get(path);
  const { data, includes } = (await x.get(path)).body;
  expect(data).toMatchObject([{ id, text: '@sample_cafe bei &amp; size?', conversation_id: postId }]);
  expect(includes.users).toEqual([{ id: data[0].author_id, name: 'Sample Juma', username: 'sample_juma' }]);
  expect((await box.control('/x/bill')).body).toMatchObject({ usd: 0.03, post: 1, postRead: 1, userRead: 1 });
  expect((await x.get(`${USER}/mentions?exclude=replies`)).status).toBe(400);
});

test('an answer needs a summons, and is in the timeline without being a post', async () => {
  const { box, x, comment, answer } = await start();
  const id = await comment('bei?', { author: 'Sample Juma' });
  const aside = await comment('Ask them', { parentId: id });
  expect((await answer(aside, 'Hi')).body.detail).toMatch(/^Reply to this conversation is not allowed/);
  expect((await answer(id, 'KES 900')).status).toBe(201);
  expect((await answer(id, 'KES 900')).body.detail).toContain('duplicate');
  expect((await answer(await comment('hm'), 'KES 900')).status).toBe(201);

  expect((await x.get(`${USER}/tweets?tweet.fields=referenced_tweets`)).body.data[1]).toMatchObject({
    text: '@sample_juma KES 900',
    referenced_tweets: [{ type: 'replied_to', id }],
  });
  expect((await box.control('/posts')).body).toHaveLength(1);
  expect((await box.control('/replies')).body).toHaveLength(2);
});

test('hiding needs its scope, and a conversation that the account began', async () => {
  const { box, x, comment } = await start();
  const hide = async (caller: typeof x, id: string) =>
    (await caller.put(`/tweets/${id}/hidden`, { hidden: true })).status;
  const id = await comment('Spam');
  expect(await hide(await connectX(box), id)).toBe(403);
  expect(await hide(x, await make(box, '/mention', { text: 'Spam' }))).toBe(403);
  expect(await hide(x, id)).toBe(200);
});
