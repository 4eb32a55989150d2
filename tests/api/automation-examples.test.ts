import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { OpenAPIClientAxios } from 'openapi-client-axios';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newKey } from '../support/keys.ts';
import { reservePort } from '../support/ports.ts';

const PORT = String(await reservePort());
const receiverOrigin = `http://127.0.0.1:${PORT}`;
const app = testApp({ TRUSTED_WEBHOOK_ORIGINS: receiverOrigin });

const page = readFileSync(new URL('../../docs/automation.md', import.meta.url), 'utf8');
const example = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];

it("runs the manual's curl example, twice for one draft", async () => {
  const user = await app.connectedUser('Facebook');
  const { key } = await newKey(app, user, ['read', 'draft']);
  const env = { PATH: process.env.PATH, site: app.origin, key };
  await promisify(execFile)('bash', ['-ec', example('sh').repeat(2)], { env });
  expect(await user.posts()).toMatchObject([
    { postText: 'Fresh honey is in', status: 'draft', scheduledTime: '2027-01-04T10:00:00.000Z' },
  ]);
  expect(key).toMatch(new RegExp(/the pattern `(.+?)`/.exec(page)[1]));
});

it("runs the manual's receiver, which takes a message once and refuses one that is not signed", async () => {
  const user = await app.newUser();
  const webhook = await user.call('POST /api/webhooks', {
    body: { url: receiverOrigin, events: ['post.failed'] },
  });
  const receiver = spawn(process.execPath, ['--input-type=module', '-e', example('js')], {
    env: { PORT, WEBHOOK_SECRET: webhook.secret },
  });
  onTestFinished(() => void receiver.kill());
  await once(receiver.stdout, 'data');
  let printed = '';
  receiver.stdout.on('data', (chunk) => (printed += chunk));

  const test = () => user.call('POST /api/webhooks/:id/test', { params: webhook });
  const first = await test();
  expect((await user.call('POST /api/webhook-messages/:id/resend', { params: first })).status).toBe(204);
  expect((await fetch(receiverOrigin, { method: 'POST', body: first.body })).status).toBe(400);
  await test();
  receiver.kill();
  await vi.waitFor(() => expect(receiver.stdout.closed).toBe(true), 10_000);
  expect(printed.match(/^webhook\.test /gm)).toHaveLength(2);
});

it('works through a client that is generated from the OpenAPI document', async () => {
  const user = await app.connectedUser('Facebook');
  const { key } = await newKey(app, user, ['read', 'publish']);
  const definition = await (await fetch(`${app.origin}/api/openapi.json`)).json();
  const api = new OpenAPIClientAxios({
    definition,
    axiosConfigDefaults: { baseURL: app.origin, proxy: false, headers: { authorization: `Bearer ${key}` } },
  });
  const client: any = await api.init();
  const names = api.getOperations().map(({ operationId }) => operationId);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);

  const text = uniqueText();
  const { post } = (
    await client.postSavePost(null, { platform: 'Facebook', text, scheduledTime: app.in(DAY) })
  ).data;
  expect((await client.getPostsScheduled({ show: 'upcoming', limit: 1 })).data).toMatchObject([
    { postText: text },
  ]);
  expect((await client.postPostsByIdCancel(post.id, {})).data.post.status).toBe('cancelled');
  await expect(client.getKeys()).rejects.toMatchObject({ response: { data: { code: 'session_only' } } });
  expect(definition.paths['/api/brand'].put.security).toContainEqual({ key: ['publish'] });
  expect(Object.keys(definition.webhooks)).toContain('post.published');
});
