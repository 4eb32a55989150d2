import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { CLIENT_SECRET, make, startSandbox, VERIFY_TOKEN } from './harness.ts';
import { connectMeta, INBOX_SCOPE, INSTAGRAM, PAGE } from './meta-caller.ts';

async function start(fields = 'feed,mention,messages,message_echoes') {
  const box = await startSandbox();
  const { page } = await connectMeta(box, { scope: INBOX_SCOPE });
  await page.post(`/${PAGE}/subscribed_apps`, { subscribed_fields: fields });
  return {
    box,
    page,
    turnOn: (more = {}) =>
      box.control('/meta/webhooks', { url: `${box.origin}/webhook`, verifyToken: VERIFY_TOKEN, ...more }),
    write: (network: string, text: string) => box.control('/message', { network, text }),
    entries: () => box.webhooks.map(({ raw }) => JSON.parse(raw).entry[0]),
  };
}

test('nothing is pushed before the handshake, or for a field that is not subscribed', async () => {
  const { box, turnOn, write } = await start('messages');
  expect((await turnOn({ url: `${box.origin}/webhook?forbidden` })).body.message).toMatch(/^url:/);
  expect((await turnOn({ verifyToken: 'wrong' })).body.code).toBe('handshake_failed');
  expect((await write('facebook', 'Early')).body.deliveries).toEqual([]);
  await turnOn();
  const { id, deliveries } = (await write('facebook', 'bei?')).body;
  expect(deliveries).toEqual([200]);
  expect((await box.control('/answer', { id, text: 'KES 900' })).body.deliveries).toEqual([]);
});

test('a Page’s comment is pushed at each change, signed over escaped bytes', async () => {
  const { box, turnOn, entries } = await start();
  const postId = await make(box, '/post', { network: 'facebook', text: 'Shoes' });
  await turnOn();
  const id = await make(box, '/comment', { postId, text: 'bei? 😍' });
  await box.control('/edit', { id, text: 'hm' });
  await box.control('/answer', { id, text: 'KES 900' });
  await box.control('/hide', { id });
  await box.control('/hide', { id, hidden: false });
  await box.control('/delete', { id });
  await box.control('/mention', { network: 'facebook', text: 'Try this cafe' });

  const [{ raw, signature }] = box.webhooks;
  expect(raw).toContain(String.raw`bei? \ud83d\ude0d`);
  expect(signature).toBe(`sha256=${createHmac('sha256', CLIENT_SECRET).update(raw).digest('hex')}`);
  const post = `${PAGE}_${postId}`;
  expect(entries().map(({ changes }) => changes[0].value)).toMatchObject([
    { verb: 'add', comment_id: id, post_id: post, parent_id: post, created_time: 1_799_053_200 },
    { verb: 'edited', message: 'hm' },
    { verb: 'add', parent_id: id, from: { id: PAGE } },
    { verb: 'hide' },
    { verb: 'unhide' },
    { verb: 'remove' },
    { item: 'post', message: 'Try this cafe' },
  ]);
});

test('Instagram pushes comments, messages, echoes and unsends, but no message while access is off', async () => {
  const { box, turnOn, write, entries } = await start('messages');
  await turnOn();
  const postId = await make(box, '/post', { network: 'instagram', text: 'Shoes' });
  await box.control('/comment', { postId, text: 'hm' });
  const { id, author } = (await write('instagram', 'bei?')).body;
  await box.control('/answer', { id, text: 'KES 900' });
  await box.control('/delete', { id });
  await box.control('/meta/page', { allowsInstagramMessages: false });
  await write('instagram', 'Unheard');

  expect(entries()).toMatchObject([
    { id: INSTAGRAM, changes: [{ field: 'comments', value: { text: 'hm', media: { id: postId } } }] },
    { messaging: [{ sender: { id: author.id }, timestamp: 1_799_053_200_000, message: { mid: id } }] },
    { messaging: [{ recipient: { id: author.id }, message: { is_echo: true, text: 'KES 900' } }] },
    { messaging: [{ message: { mid: id, is_deleted: true } }] },
  ]);
});

test('events can come twice and out of order, and none is lost', async () => {
  const { turnOn, write, entries } = await start();
  await turnOn({ duplicate: true, reorder: true });
  for (const text of ['1', '2', '3']) await write('facebook', text);
  await turnOn();
  expect(entries().map(({ messaging }) => messaging[0].message.text)).toEqual(['2', '2', '1', '1', '3', '3']);
});
