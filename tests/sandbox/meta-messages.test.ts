import { expect, test } from 'vitest';
import { DAY, make, startSandbox } from './harness.ts';
import { codesOf, connectMeta, INBOX_SCOPE, PAGE } from './meta-caller.ts';

async function start(network: string) {
  const box = await startSandbox();
  await box.control('/visitors', { enabled: false });
  const { page } = await connectMeta(box, { scope: INBOX_SCOPE });
  return {
    box,
    page,
    write: async (text: string, author = 'Sample Njeri') =>
      (await box.control('/message', { network, text, author })).body,
    send: (recipient: object, text: string, more = {}) =>
      page.post(`/${PAGE}/messages`, {
        recipient: JSON.stringify(recipient),
        message: JSON.stringify({ text }),
        messaging_type: 'RESPONSE',
        ...more,
      }),
  };
}

test.each([
  ['Facebook', 'a'.repeat(1999), '10/2018278'],
  ['Instagram', '😍'.repeat(250), '10/2534022'],
])('%s takes a message of limited length for 24 hours', async (network, longest, closed) => {
  const { box, write, send } = await start(network);
  const { id } = (await write('bei?')).author;
  expect(codesOf(await send({ id: `t_${id}` }, 'Hi'))).toBe('100/2018001');
  expect(codesOf(await send({ id }, `${longest}a`))).toBe('100');
  box.advance(DAY - 1);
  expect((await send({ id }, longest)).body.recipient_id).toBe(id);
  box.advance(1);
  expect(codesOf(await send({ id }, 'Late'))).toBe(closed);

  const tag = { messaging_type: 'MESSAGE_TAG', tag: 'HUMAN_AGENT' };
  expect(codesOf(await send({ id }, 'Unreviewed', tag))).toBe('10');
  await box.control('/meta/app', { humanAgent: true });
  await send({ id }, 'Reviewed', tag);
  expect((await box.control('/replies')).body).toMatchObject([
    { network: network.toLowerCase(), private: true, text: longest },
    { text: 'Reviewed' },
  ]);
});

test.each([
  ['facebook', '10900', '10/2018278'],
  ['instagram', '-1/2534023', '10/2534022'],
])('a comment on %s takes one private reply, within 7 days', async (network, again, closed) => {
  const { box, send } = await start(network);
  const postId = await make(box, '/post', { network, text: 'Shoes' });
  const comment = async () => ({ comment_id: await make(box, '/comment', { postId, text: 'bei?' }) });
  const [first, second] = [await comment(), await comment()];
  const { recipient_id: id } = (await send(first, 'KES 900')).body;
  expect(codesOf(await send(first, 'Again'))).toBe(again);
  expect(codesOf(await send({ id }, 'Unasked'))).toBe(closed);
  box.advance(7 * DAY);
  expect(codesOf(await send(second, 'Late'))).toBe('100/2534025');
});

test('conversations are listed twice a second, with only the latest 20 messages in detail', async () => {
  const { box, page, write } = await start('facebook');
  await write('Earlier', 'Sample Juma');
  const oldest = await write('0');
  for (let number = 1; number <= 20; number++) await write(String(number));
  const list = (fields: string) => page.get(`/${PAGE}/conversations`, { platform: 'messenger', fields });

  const { data } = (await list('messages{message}')).body;
  expect(data.map(({ messages }) => [messages.data.length, messages.data[0].message])).toEqual([
    [20, '20'],
    [1, 'Earlier'],
  ]);
  expect(codesOf(await list('messages.limit(21){message}'))).toBe('9000001');
  expect(codesOf(await list('id'))).toBe('613');
  await box.control('/delete', { id: data[0].messages.data[0].id });
  expect((await page.get(`/${oldest.id}`, { fields: 'message' })).body.message).toBe('0');
});

test('messages need their permissions and Instagram’s switch', async () => {
  const { box, page } = await start('instagram');
  const list = (caller: typeof page, platform: string) => caller.get(`/${PAGE}/conversations`, { platform });
  await box.control('/meta/page', { allowsInstagramMessages: false });
  expect(codesOf(await list(page, 'instagram'))).toBe('200/2534041');
  expect((await list(page, 'messenger')).body).toEqual({ data: [] });

  await box.control('/consent', { auto: false, without: ['pages_messaging'] });
  const earlier = await connectMeta(box, { scope: INBOX_SCOPE });
  expect(codesOf(await list(earlier.page, 'messenger'))).toBe('10');
  expect(codesOf(await list(earlier.user, 'messenger'))).toBe('190/2069032');
});
