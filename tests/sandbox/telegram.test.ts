import { expect, test } from 'vitest';
import {
  answerOf,
  DAY,
  image,
  json,
  make,
  MINUTE,
  multipart,
  queryOf,
  REDIRECT_URI,
  redirectOf,
  startSandbox,
  type Harness,
} from './harness.ts';
import { video } from './video.ts';

const [CAFE, SALON, MARKET, GROUP] = [-1002000000001, -1002000000002, -1002000000003, -1003000000001];

function callerOf(box: Harness, token: string, chat = CAFE) {
  const call = async (method: string, body: object = {}) => {
    const init = body instanceof FormData ? { method: 'POST', body } : json({ chat_id: chat, ...body });
    return (await answerOf(box.request(`/telegram/api/bot${token}/${method}`, init))).body;
  };
  let offset = 0;
  const poll = async (params = {}) => {
    const { result } = await call('getUpdates', { offset, ...params });
    if (result.length > 0) offset = result.at(-1).update_id + 1;
    return result;
  };
  return { call, poll, say: (text: string, more = {}) => call('sendMessage', { text, ...more }) };
}

async function connect(box: Harness, chat = CAFE) {
  await box.control('/visitors', { enabled: false });
  await box.control('/consent', { auto: true, account: String(chat) });
  const query = queryOf({ client_id: 'sandbox-telegram', redirect_uri: REDIRECT_URI, state: 's' });
  const form = new URLSearchParams(redirectOf(await box.request(`/telegram/www/connect?${query}`)).code);
  const token = form.get('token') ?? '';
  return { token, typedChat: form.get('chat'), ...callerOf(box, token, chat) };
}

const to = (id: number) => ({ reply_parameters: { message_id: id } });
const refused = (cause: string) => ({ ok: false, description: expect.stringContaining(cause) });

test('a private channel is known only from an update, which lasts a day and waits for a webhook to go', async () => {
  const box = await startSandbox();
  const bot = await connect(box, SALON);
  expect(bot).toMatchObject({ token: expect.stringMatching(/^\d+:sandbox[\w-]{28}$/), typedChat: '' });
  expect(await bot.call('getChat', { chat_id: '@sample_salon_news' })).toMatchObject(
    refused('chat not found'),
  );
  expect(await bot.say('Hi', { chat_id: CAFE })).toMatchObject(refused('chat not found'));
  await bot.call('setWebhook', { url: 'https://shop.example/hook' });
  expect((await bot.call('getUpdates')).error_code).toBe(409);
  await bot.call('deleteWebhook');
  expect((await bot.call('getUpdates')).result).toMatchObject([{ my_chat_member: { chat: { id: SALON } } }]);
  box.advance(DAY);
  expect(await bot.poll()).toEqual([]);
  const { message_id: id } = (await bot.say('Braids')).result;
  expect(await (await box.request(`/telegram/www/c/2000000002/${id}`)).text()).toContain('Braids');
});

test('bad texts and files are refused, and so is the 21st message in a minute', async () => {
  const box = await startSandbox();
  const bot = await connect(box);
  const photo = box.host(await image('jpeg'));
  const album = [photo, `${photo}?forbidden`].map((media) => ({ type: 'photo', media }));
  for (const [method, body, cause] of [
    ['sendMessage', { text: ' ' }, 'message text is empty'],
    ['sendMessage', { text: 'a'.repeat(4097) }, 'message is too long'],
    ['sendMessage', { text: '1 < 2', parse_mode: 'HTML' }, "can't parse entities"],
    ['sendMessage', { text: 'Hi.', parse_mode: 'MarkdownV2' }, "can't parse entities"],
    ['sendMessage', { text: 'Hi', ...to(99) }, 'message to be replied not found'],
    ['sendPhoto', { photo, caption: 'a'.repeat(1025) }, 'caption is too long'],
    ['sendPhoto', { photo: box.host(await image('png', 420, 20)) }, 'PHOTO_INVALID_DIMENSIONS'],
    ['sendPhoto', multipart('photo', Buffer.alloc(11 * 2 ** 20), { chat_id: `${CAFE}` }), 'Too Large'],
    ['sendVideo', { video: photo }, 'VIDEO_CONTENT_TYPE_INVALID'],
    ['sendMediaGroup', { media: album.slice(1) }, 'too few'],
    ['sendMediaGroup', { media: album }, '#2 with the error message "failed to get HTTP URL content"'],
    ['getHistory', {}, 'method not found'],
  ] as const) {
    expect(await bot.call(method, body), cause).toMatchObject(refused(cause));
  }
  expect(
    (await bot.say('*Hi* [there](https://a.example)\\.', { parse_mode: 'MarkdownV2' })).result.text,
  ).toBe('Hi there.');
  for (let sent = 1; sent < 20; sent++) expect((await bot.say('Again')).ok).toBe(true);
  expect(await bot.say('Again')).toMatchObject({ error_code: 429, parameters: { retry_after: 60 } });
});

test('an album is one post until its last message goes, which must be within 48 hours', async () => {
  const box = await startSandbox();
  const bot = await connect(box);
  const media = [
    { type: 'photo', media: 'attach://a', caption: 'Menu' },
    { type: 'video', media: 'attach://b' },
  ];
  const form = multipart('a', await image('jpeg'), {
    chat_id: '@sample_cafe_news',
    media: JSON.stringify(media),
  });
  form.set('b', new Blob([new Uint8Array(await video({ bytes: 25 * 2 ** 20 }))]), 'b.mp4');
  const [first, second] = (await bot.call('sendMediaGroup', form)).result;
  const edit = { message_id: first.message_id, caption: 'New menu', text: 'New menu' };
  expect(await bot.call('editMessageText', edit)).toMatchObject(refused('no text in the message'));
  await bot.call('editMessageCaption', edit);
  expect(await bot.call('editMessageCaption', edit)).toMatchObject(refused('not modified'));
  expect((await box.control('/posts')).body).toMatchObject([
    { text: 'New menu', media: [{}, { type: 'video/mp4' }] },
  ]);
  await bot.call('deleteMessages', { message_ids: [first.message_id, 99] });
  expect((await box.control('/posts')).body).toMatchObject([{ text: '', media: [{ type: 'video/mp4' }] }]);
  await box.control('/telegram/chat', { queueVideo: true });
  expect((await bot.call('sendVideo', { video: second.video.file_id })).result.message_id).toBe(0);
  box.advance(2 * DAY);
  expect(await bot.call('deleteMessage', { message_id: second.message_id })).toMatchObject(
    refused("can't be deleted"),
  );
});

test('comments hang on the automatic copy, also after a restart', async () => {
  const before = await startSandbox();
  const { token, say } = await connect(before);
  const { message_id: id } = (await say('Tea')).result;
  await say('Button', { reply_markup: { inline_keyboard: [[{ text: 'Buy', url: 'https://a.example' }]] } });
  await before.app.close();

  const box = await startSandbox(before.dataDir);
  const bot = callerOf(box, token, GROUP);
  const [, { message: copy }, ...others] = await bot.poll();
  expect(copy).toMatchObject({ is_automatic_forward: true, forward_origin: { message_id: id } });
  expect(others).toEqual([]);
  await bot.say('Order here', to(copy.message_id));
  const [post] = (await box.control('/posts')).body;
  expect(post.comments).toEqual(['Order here']);
  const commentId = await make(box, '/comment', { postId: post.id, text: 'bei?' });
  await box.control('/edit', { id: commentId, text: 'Bei gani?' });
  const [{ message }, edited] = await bot.poll();
  expect(message).toMatchObject({ message_thread_id: copy.message_id, reply_to_message: { text: 'Tea' } });
  expect(edited.edited_message.text).toBe('Bei gani?');
  await bot.say('KES 50', to(message.message_id));
  expect((await box.control('/replies')).body).toMatchObject([{ text: 'KES 50', answers: commentId }]);
  expect((await box.control('/calls')).body.telegram).toMatchObject({ publish: 2, comment: 1, reply: 1 });
  expect((await box.control('/hide', { id: commentId })).status).toBe(400);

  box.advance(60 * MINUTE);
  expect(await bot.poll()).toEqual([]);
  expect(await bot.poll({ allowed_updates: ['message_reaction_count'] })).toHaveLength(2);
  await make(box, '/comment', { postId: post.id, text: 'Unasked for' });
  expect(await bot.poll()).toEqual([]);
});

test('rights, the chat and the token can each be lost', async () => {
  const box = await startSandbox();
  const bot = await connect(box, MARKET);
  const change = (settings: object) => box.control('/telegram/chat', { account: `${MARKET}`, ...settings });
  await change({ canPost: false });
  expect(await bot.say('Hi')).toMatchObject(refused('not enough rights'));
  await change({ kicked: true });
  expect((await bot.say('Hi')).error_code).toBe(403);
  await change({ canPost: true, kicked: false, migrate: true });
  const moved = { chat_id: (await bot.say('Hi')).parameters.migrate_to_chat_id };
  await box.control('/faults', { service: 'telegram', fault: 'expire-token' });
  await bot.say('Hi', moved);
  const again = await connect(box, MARKET);
  expect((await bot.call('getMe')).error_code).toBe(401);
  const { message_id: id } = (await again.say('One', moved)).result;
  await again.say('Two', { ...moved, ...to(id) });
  const [one, two] = (await box.control('/posts')).body;
  expect(two.replyTo).toBe(one.id);
});
