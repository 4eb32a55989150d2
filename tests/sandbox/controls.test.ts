import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { image, json, KEY, startSandbox } from './harness.ts';
import { callerOfX, connectX } from './x-caller.ts';

test.each([
  ['/faults', { service: 'myspace', fault: 'drop' }, 'service'],
  ['/faults', { service: 'x', fault: 'drop', times: -1 }, 'times'],
  ['/latency', { ms: 'long' }, 'ms'],
  ['/consent', { auto: true, account: 'nobody' }, 'account'],
  ['/quotas', { lifted: true, typo: 1 }, 'typo'],
])('%s refuses %j and names the cause', async (path, input, cause) => {
  expect(await (await startSandbox()).control(path, input)).toMatchObject({
    status: 400,
    body: { success: false, code: 'invalid_input', message: expect.stringContaining(cause) },
  });
});

test('a control takes no form, which any web page could send', async () => {
  const box = await startSandbox();
  const body = new URLSearchParams({ auto: 'true' });
  expect((await box.request('/control/consent', { method: 'POST', body })).status).toBe(400);
});

test.each([
  { remoteAddress: '192.0.2.1' },
  { headers: { host: 'localhost.example.com' } },
  { headers: { 'x-forwarded-for': '127.0.0.1' } },
  { headers: { forwarded: 'for=192.0.2.1' } },
])('%j needs the key', async (caller) => {
  const { app } = await startSandbox();
  const status = async (url: string, headers = {}) =>
    (await app.inject({ ...caller, url, headers: { ...caller.headers, ...headers } })).statusCode;
  for (const url of ['/sandbox/mail', '/sandbox/control/mail']) {
    expect(await status(url)).toBe(401);
    expect(await status(`${url}?key=wrong`)).toBe(401);
    expect(await status(`${url}?key=${KEY}`)).toBe(200);
    expect(await status(url, { 'x-sandbox-key': KEY })).toBe(200);
  }
  expect((await app.inject({ ...caller, method: 'POST', url: '/sandbox/mail/send' })).statusCode).toBe(401);
  expect(await status('/sandbox')).toBe(200);
});

test('mail is listed oldest first', async () => {
  const box = await startSandbox();
  const letters = ['One', 'Two'].map((subject) => ({ to: 'a@example.com', subject, text: 'Hello' }));
  for (const letter of letters) await box.request('/mail/send', json({ ...letter, from: 'app@example.com' }));
  expect((await box.control('/mail')).body).toEqual(letters);
});

test('posts, files and tokens outlive a restart, even after a torn write', async () => {
  const before = await startSandbox();
  const x = await connectX(before);
  const photo = await image('jpeg');
  await x.post('/tweets', { text: 'Before', media: { media_ids: [(await x.upload(photo)).body.data.id] } });
  await before.app.close();
  appendFileSync(join(before.dataDir, 'journal.jsonl'), '["posts","19');

  const between = await startSandbox(before.dataDir);
  await callerOfX(between, x.tokens.access_token).tweet('After');
  await between.app.close();

  const { body } = await (await startSandbox(before.dataDir)).control('/posts');
  expect(body).toMatchObject([
    { network: 'x', account: 'sample_cafe', text: 'Before', publishedAt: '2027-01-04T09:00:00.000Z' },
    { text: 'After' },
  ]);
  expect(Buffer.from(await (await fetch(body[0].media[0].url)).arrayBuffer())).toEqual(photo);
});
