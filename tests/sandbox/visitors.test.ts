import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, make, MINUTE, startSandbox } from './harness.ts';
import { connectMeta, INBOX_SCOPE, PAGE } from './meta-caller.ts';

test('visitors wait two minutes, then ask, count in the figures, and do not come twice', async () => {
  const box = await startSandbox();
  const { page } = await connectMeta(box, { scope: INBOX_SCOPE });
  for (let number = 0; number < 12; number++) await page.post(`/${PAGE}/feed`, { message: `Post ${number}` });
  box.advance(2 * MINUTE);
  expect((await box.control('/comments')).body).toEqual([]);
  box.advance(2 * MINUTE);
  expect((await box.control('/comments')).body).toHaveLength(12);

  box.advance(2 * DAY);
  const comments = (await box.control('/comments')).body;
  expect(comments.map(({ text }) => text)).toContain('bei?');
  expect(comments.filter(({ author }) => !author.startsWith('Sample '))).toEqual([]);
  const { data } = (await page.get(`/${PAGE}/posts`, { fields: 'comments.limit(0).summary(true)' })).body;
  expect(data.reduce((sum, post) => sum + post.comments.summary.total_count, 0)).toBe(comments.length);
  expect((await page.get(`/${PAGE}/conversations`)).body.data).not.toEqual([]);

  await box.app.close();
  const restarted = await startSandbox(box.dataDir);
  restarted.advance(30 * DAY);
  expect((await restarted.control('/comments')).body).toEqual(comments);
});

test('visitors who were due while they were turned off never come', async () => {
  const box = await startSandbox();
  await box.control('/visitors', { enabled: false });
  await make(box, '/post', { network: 'x', text: 'Shoes' });
  box.advance(2 * DAY);
  await box.control('/visitors', { enabled: true });
  expect((await box.control('/comments')).body).toEqual([]);
});

test('first comments in an older journal are kept', async () => {
  const box = await startSandbox();
  const postId = await make(box, '/post', { network: 'facebook', text: 'Shoes' });
  await box.app.close();
  const comment = { id: '7', authorId: PAGE, author: 'sample.cafe', text: 'Order below', writtenAt: 0 };
  appendFileSync(join(box.dataDir, 'journal.jsonl'), `${JSON.stringify(['comments', postId, [comment]])}\n`);
  expect((await (await startSandbox(box.dataDir)).control('/posts')).body[0].comments).toEqual([
    'Order below',
  ]);
});

test.each([
  ['/comment', { postId: '1', text: 'bei?' }, 404, 'postId'],
  ['/comment', { postId: '1', text: ' ' }, 400, 'text'],
  ['/message', { network: 'x', text: 'bei?' }, 400, 'network'],
  ['/message', { network: 'facebook' }, 400, 'text'],
  ['/message', { network: 'facebook', text: 'bei?', time: '2030-01-01T00:00:00Z' }, 400, 'time'],
  ['/message', { network: 'instagram', text: 'bei?', account: 'nobody' }, 404, 'account'],
])('%s refuses %j and names the cause', async (path, body, status, cause) => {
  expect(await (await startSandbox()).control(path, body)).toMatchObject({
    status,
    body: { message: expect.stringContaining(`${cause}:`) },
  });
});
